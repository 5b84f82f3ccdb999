"""Slow solutions, by their cause. The line that takes the time says `hot`."""

PYTHON = {
    "list-search": """seen = list(range(30000))
for i in range(10**6):
    j = i + 1
    if j in seen and j not in {1, 2}:  # hot
        j += 1""",
    "list-shift": """queue = [0] * 10**6
while queue:
    head = queue.pop(0)  # hot
    head += 1""",
    "string-concat": """def grow(text):
    for i in range(10**7):
        text = "ab" + text  # hot
grow("")""",
    "copy": """items = [0] * 200000
while items:
    items = items[1:]  # hot""",
    "sort-in-loop": """items = [i * 7919 % 10007 for i in range(9000)]
for i in range(10**6):
    least = sorted(items)[0]  # hot""",
    "repeated-calls": """def ways(n):
    return 1 if n < 2 else ways(n - 1) + ways(n - 2)  # hot
ways(70)""",
}

CPP_FRAME = """#include <bits/stdc++.h>
using namespace std;
__attribute__((noipa)) int first(vector<int> items) { return items[0]; }
long long ways(int n) { return n < 2 ? 1 : ways(n - 1) + ways(n - 2); }
int main() {
    vector<int> items(100000, 1);
    string text;
    long long sum = 0;
    for (int i = 0; i < 1e9; i++) {
        %s  // hot
    }
    cout << sum;
}"""
CPP = {
    "list-search": "sum += find(items.begin(), items.end(), i) != items.end();",
    "list-shift": "items.erase(items.begin()), items.push_back(i);",
    "string-concat": "text = text + 'a';",
    "copy": "sum += first(items);",
    "sort-in-loop": "sort(items.begin(), items.end(), [](int a, int b) { return a > b; });",
    "slow-output": "cout << i % 2 << endl;",
}

JAVA_FRAME = """import java.util.*;
public class Main {
    public static void main(String[] arguments) {
        List<Integer> items = new ArrayList<>(Collections.nCopies(200000, 1));
        String text = "";
        long sum = 0;
        for (int i = 0; i < 1e9; i++) {
            %s  // hot
        }
        System.out.println(sum);
    }
}"""
JAVA = {
    "list-search": "sum += items.contains(i) ? 1 : 0;",
    "list-shift": "items.add(items.remove(0));",
    "string-concat": 'text += "abcdefgh";',
}

JAVASCRIPT_FRAME = """const items = Array.from({ length: 200000 }, (_, i) => i);
let sum = 0;
for (let i = 0; i < 1e9; i++) {
  %s  // hot
}
console.log(sum);"""
JAVASCRIPT = {
    "list-search": "sum += items.includes(-i);",
    "list-shift": "items.push(items.shift());",
    "slow-output": "console.log(i % 2);",
}

# They look like those above, and are not.
WITHOUT_CAUSE = {
    "a.py": """seen, few = set(range(30000)), [1, 2]
for i in range(10**9):
    found = i in seen and i in few and i * i % 7 > i % 5 or i * i * i % 11 < i % 3  # hot""",
    "b.py": """board = [0] * 40
def place(row):  # hot
    for column in range(2):
        board[row] = column
        if row < 39:
            place(row + 1)
place(0)""",
    "a.c": """int main(void) {
    volatile unsigned sum = 1;
    for (unsigned i = 1; i < 4e9; i++)
        sum = sum * 31 % i % (i | 7) % (i | 9) % (i | 17) % (i | 33) + 1;  // hot
}""",
}
