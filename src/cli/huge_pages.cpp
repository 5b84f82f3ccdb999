#include "cli/huge_pages.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <memory_resource>

namespace puzzlelab::cli {
namespace {

class HugePages : public std::pmr::memory_resource {
    static constexpr std::size_t huge_page = 2 << 20;

    static std::size_t aligned(std::size_t bytes, std::size_t alignment) {
        return bytes < huge_page ? alignment : std::max(alignment, huge_page);
    }

    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
        void* const block =
            std::pmr::new_delete_resource()->allocate(bytes, aligned(bytes, alignment));
        if (bytes >= huge_page) {
            madvise(block, bytes, MADV_HUGEPAGE);  // Only advice, so it may fail.
        }
        return block;
    }

    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override {
        std::pmr::new_delete_resource()->deallocate(block, bytes, aligned(bytes, alignment));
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

}  // namespace puzzlelab::cli
