#include "engine/run/time_notes.hpp"

#include <cmath>

namespace puzzlelab::engine {
namespace {

Text what_passes(const TimePolicy& policy) {
    return say(
        "This problem has efficiency tests, and the slowest solution that is known to pass them takes {:.2g} s.",
        "이 문제에는 효율성 테스트가 있고, 통과한 것으로 알려진 가장 느린 풀이는 {:.2g}초 걸립니다.",
        policy.efficiency->slowest_accepted);
}

}  // namespace

Note why_at_risk(const TimePolicy& policy, const Measured& run) {
    Text text;
    if (policy.has_efficiency_tests()) {
        text = what_passes(policy) + say(" This one took {:.2g} s here.",
                                         " 이 풀이는 이 컴퓨터에서 {:.2g}초 걸렸습니다.",
                                         run.cpu.count());
    } else {
        text = say(
            "It took {:.3g} s here, and the limit is {:g} s. The judge may be quicker or slower than this machine.",
            "이 컴퓨터에서 {:.3g}초 걸렸고 제한은 {:g}초입니다. 채점 서버는 이보다 빠를 수도, 느릴 수도 있습니다.",
            run.cpu.count(), policy.limit.count());
    }
    if (policy.blames_growth(run.cpu, run.trend)) {
        text +=
            say(" Its time grows faster than it needs to, so another input may take far longer.",
                " 시간이 필요 이상으로 가파르게 늘어나서, 입력에 따라 훨씬 오래 걸릴 수 있습니다.");
    } else if (run.is_made) {
        text += say(" We made that input, and the judge's may be easier.",
                    " puzzlelab이 만든 입력이라 실제 채점 데이터는 더 쉬울 수 있습니다.");
    }
    return {NoteId::near_limit, text};
}

Note why_inefficient(const TimePolicy& policy, const Measured& run) {
    if (run.has_refused_habit)
        return {
            NoteId::efficiency_test,
            say("This problem has efficiency tests, and solutions that work this way are known to fail them, even those that seem quick on another machine.",
                "이 문제에는 효율성 테스트가 있고, 이 방식의 풀이는 내 컴퓨터에서 금방 끝나더라도 통과하지 못하는 것으로 알려져 있습니다.")};
    return {NoteId::efficiency_test,
            what_passes(policy) + say(" This one needs many times that.",
                                      " 이 풀이는 그보다 몇 배 이상 오래 걸립니다.")};
}

Text why_we_cannot_tell(const TimePolicy& policy, const Measured& run) {
    if (run.late != Outcome::Late::no)
        return say(
            "Its answer to this input was right, but took {:.3g} s, and the limit is {:g} s. It is probably too slow, but here this language may take up to {:.0f} times as long as on the judge.",
            "이 입력에서 답은 맞았지만 {:.3g}초 걸렸고 제한은 {:g}초입니다. 시간 초과일 가능성이 높지만, 여기서는 이 언어가 채점 서버보다 최대 {:.0f}배 느릴 수 있습니다.",
            run.cpu.count(), policy.limit.count(), policy.slowness);
    return say(
        "It had not finished after {:.0f} s on this input. It may be too slow, or never end, but here this language may take up to {:.0f} times as long as on the judge.",
        "이 입력에서 {:.0f}초가 지나도 끝나지 않았습니다. 시간 초과나 무한 루프일 수 있지만, 여기서는 이 언어가 채점 서버보다 최대 {:.0f}배 느릴 수 있습니다.",
        std::max(1.0, std::floor(run.cpu.count())), policy.slowness);
}

Text remark_on_late_run(const TimePolicy& policy, const Outcome& finished) {
    const Text time = say("It took {:.3g} s here, and the limit is {:g} s.",
                          "여기서 {:.3g}초 걸렸고 제한은 {:g}초입니다.", finished.cpu.count(),
                          policy.limit.count());
    return finished.verdict == Verdict::pass
               ? time
               : time + say(" Its answer was wrong, too.", " 답도 틀렸습니다.");
}

Text extra_time_given(const TimePolicy& policy, const Measured& run) {
    if (run.late != Outcome::Late::no) return {};
    if (policy.slowness > 1 && (run.was_stopped || run.cpu > Seconds(1))) {
        return say(
            "Here this language may take up to {:.0f} times as long as on the judge, and we allowed for that.",
            "여기서는 이 언어가 채점 서버보다 최대 {:.0f}배 느릴 수 있어서 그만큼 감안했습니다.",
            policy.slowness);
    }
    if (!run.was_stopped || policy.wait_for(run) <= policy.limit) return {};
    return say("We waited twice the limit, since this machine is not the judge.",
               "채점 서버와 속도가 다를 수 있어서 제한 시간의 두 배까지 기다렸습니다.");
}

}  // namespace puzzlelab::engine
