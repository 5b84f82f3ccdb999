#pragma once

#include "host/census.hpp"
#include "host/files.hpp"
#include "host/interrupt.hpp"

namespace puzzlelab::host {

/// Where users' programs are built and run. Nothing of theirs outlives it, even under Ctrl-C.
class Workplace {
public:
    /// Throws MachineError.
    Workplace();

    [[nodiscard]] ScratchFolder new_folder() const { return ScratchFolder(scratch_.path()); }
    [[nodiscard]] const Orphanage& orphanage() const { return orphanage_; }

private:
    // In this order, so that processes go before their folder, and a signal comes through last.
    InterruptGuard guard_;
    ScratchFolder scratch_;
    Orphanage orphanage_;
};

}  // namespace puzzlelab::host
