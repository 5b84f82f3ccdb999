#include "host/huge_pages.hpp"

#include <sys/mman.h>

#include <memory>
#include <memory_resource>

namespace puzzlelab::host {
namespace {

class HugePages : public std::pmr::memory_resource {
    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
        void* const block = std::pmr::new_delete_resource()->allocate(bytes, alignment);
        constexpr std::size_t huge_page = 2 << 20;
        if (void* start = block; std::align(huge_page, huge_page, start, bytes) != nullptr) {
            madvise(start, bytes, MADV_HUGEPAGE);
        }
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

void prefer_huge_pages() {
    static HugePages resource;
    std::pmr::set_default_resource(&resource);
}

}  // namespace puzzlelab::host
