// Calls a C solution, which the compiler has just read through -include. Its one list arrives as a
// pointer and a length. No header comes in here: it could clash with the solution's names.
int puzzlelab_next_item(void);
int puzzlelab_next_argument(void);
void puzzlelab_open_list(void);
long long puzzlelab_read_integer(void);
void puzzlelab_write_integer(long long number);

void puzzlelab_call(void) {
    int* puzzlelab_items = 0;
    __SIZE_TYPE__ puzzlelab_length = 0;
    puzzlelab_next_argument();
    puzzlelab_open_list();
    while (puzzlelab_next_item()) {
        if ((puzzlelab_length & (puzzlelab_length - 1)) == 0) {
            puzzlelab_items =
                __builtin_realloc(puzzlelab_items, (2 * puzzlelab_length + 1) * sizeof(int));
        }
        puzzlelab_items[puzzlelab_length++] = (int)puzzlelab_read_integer();
    }
    // An exact fit lets the sanitizer see a read past the end.
    puzzlelab_items = __builtin_realloc(puzzlelab_items, puzzlelab_length * sizeof(int));
    // Naming it first makes a missing function an error here, not an implicit declaration.
    (void)solution;
    puzzlelab_write_integer(solution(puzzlelab_items, puzzlelab_length));
    __builtin_free(puzzlelab_items);
}
