// A trace is what a shot shows at the same times, and a ball's orientation follows its spin.

#include "course.h"
#include "scenes.h"

enum { ROOM = 600 };

static void a_trace_is_a_shots_frames(const GolfWorld *world, GolfLaunchData launch) {
    static GolfBallState states[ROOM], few[4];
    GolfSummary expected = simulate(world, launch), summary;
    size_t count = 0, again = 0;
    require(golf_trace(world, &launch, 0.25f, states, ROOM, &count, &summary));
    SAME_BITS(summary, expected);
    if (!CHECK(count == (size_t)ceil(expected.totalTime / 0.25) + 1 && count > 3)) return;

    GolfShot *shot = new_shot(world, launch);
    for (size_t i = 0; i < count; i++) {
        GolfBallState state = state_of(shot);
        SAME_BITS(states[i], state);
        OK(golf_shot_advance(shot, 0.25));
    }
    golf_shot_free(shot);

    // Too little room, and none.
    few[3].currentTime = -1;
    OK(golf_trace(world, &launch, 0.25f, few, 3, &again, &summary));
    CHECK(again == count && !memcmp(few, states, 3 * sizeof *few) && few[3].currentTime == -1);
    again = 0;
    OK(golf_trace(world, &launch, 0.25f, NULL, 0, &again, &summary));
    CHECK(again == count);
    SAME_BITS(summary, expected);
}

static void a_ball_turns_with_its_spin(uint32_t physics) {
    GolfWorld *world = new_world(physics);
    OK(golf_world_set_aero_law(world, GOLF_AERO_NONE));
    GolfShot *shot;
    GolfQuat turn;
    require(golf_shot_from_state(world, &(GolfBallState){.position = {0, 0, 90}, .spinVector = {3, 0, 4}}, &shot));
    OK(golf_shot_orientation(shot, &turn));
    CHECK(turn.x == 0 && turn.y == 0 && turn.z == 0 && turn.w == 1);
    OK(golf_shot_advance(shot, 0.4));
    OK(golf_shot_orientation(shot, &turn));
    // 2 radians about (0.6, 0, 0.8).
    NEAR_VECTOR(turn, 0.6 * sin(1), 0, 0.8 * sin(1), 1e-4);
    NEAR(turn.w, cos(1), 1e-4);
    golf_shot_free(shot);
    golf_world_free(world);
}

int main(void) {
    EACH_PHYSICS(physics) {
        a_ball_turns_with_its_spin(physics);
        for (int scene = 0; scene < SCENES; scene++) {
            Spy spy = {0};
            GolfWorld *world = new_scene(physics, scene, &spy);
            if (world) a_trace_is_a_shots_frames(world, CHIP);
            golf_world_free(world);
        }
    }
    describe("objects");
    GolfWorld *world = new_course();
    a_trace_is_a_shots_frames(world, CHIP);
    golf_world_free(world);
    return finish();
}
