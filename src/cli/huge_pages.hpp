#pragma once

namespace puzzlelab::cli {

/// Makes the default memory resource ask for huge pages under large blocks. A solver that fills
/// hundreds of megabytes otherwise spends a third of its time in page faults.
void prefer_huge_pages();

}  // namespace puzzlelab::cli
