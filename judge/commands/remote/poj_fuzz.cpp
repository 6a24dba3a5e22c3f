#include "commands/remote/site_client.h"
#include "testing/fuzz.h"

void judge::fuzz(std::string_view input) {
    read_poj_status(input);
    const std::string page =
        "<div class=ptt>T</div>Time Limit: 1MS Memory Limit: 1K<p class=pst>Sample Input</p>";
    require(!contains(read_poj_problem(page + std::string(input), "page", "").id, "/"));
}
