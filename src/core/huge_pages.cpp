#include "core/huge_pages.hpp"

#include <sys/mman.h>

#include <memory>
#include <memory_resource>

namespace puzzlelab {
namespace {

class HugePages : public std::pmr::memory_resource {
    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
        void* const block = std::pmr::new_delete_resource()->allocate(bytes, alignment);
        advise_huge_pages(block, bytes);
        return block;
    }

    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override {
        std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
    }

    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }
};

}  // namespace

void advise_huge_pages(void* block, std::size_t bytes) {
    constexpr std::size_t huge_page = 2 << 20;
    if (std::align(huge_page, huge_page, block, bytes) != nullptr)
        madvise(block, bytes, MADV_HUGEPAGE);
}

void prefer_huge_pages() {
    static HugePages resource;
    std::pmr::set_default_resource(&resource);
}

}  // namespace puzzlelab
