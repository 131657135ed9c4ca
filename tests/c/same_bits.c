// One call, a batch, any number of threads, any frame rate and a clone all give the same bits.

#include "scenes.h"
#include <pthread.h>

enum { ROWS = 520, FRAMED = 8, MOST_EVENTS = 2000 };

static GolfLaunchData launches[ROWS];
static GolfSummary alone[ROWS];

static void batches(const GolfWorld *world, int count) {
    static GolfSummary rows[ROWS + 1];
    const struct {
        int count;
        uint32_t threads;
    } plans[] = {{1, 1}, {2, 1}, {3, 9}, {17, 1}, {count, 1}, {count, 2}, {count, 0}, {count, UINT32_MAX}};
    for (size_t i = 0; i < COUNT(plans); i++) {
        memset(rows, 0xff, sizeof rows);
        OK(golf_simulate_batch(world, launches, plans[i].count, rows, plans[i].threads));
        CHECK(memcmp(rows, alone, plans[i].count * sizeof *rows) == 0);
        CHECK(rows[plans[i].count].status == -1);
    }
}

static void *share_the_world(void *world) {
    for (int i = 0; i < 20; i++) {
        GolfSummary summary = i % 2 ? simulate(world, launches[i]) : play_out(new_shot(world, launches[i]));
        SAME_BITS(summary, alone[i]);
    }
    return NULL;
}

static void host_threads(GolfWorld *world) {
    pthread_t threads[3];
    for (size_t i = 0; i < COUNT(threads); i++) CHECK(pthread_create(&threads[i], NULL, share_the_world, world) == 0);
    for (size_t i = 0; i < COUNT(threads); i++) CHECK(pthread_join(threads[i], NULL) == 0);
}

typedef struct {
    GolfEvent events[MOST_EVENTS];
    int count;
} Story;

static void listen(GolfShot *shot, Story *story) {
    while (story->count < MOST_EVENTS && golf_shot_next_event(shot, &story->events[story->count]) == GOLF_OK)
        story->count++;
}

// A frame of 0 stands for uneven ones.
static void tell(const GolfWorld *world, int row, double frame, Story *story) {
    GolfShot *shot = new_shot(world, launches[row]);
    for (story->count = 0; summary_of(shot).end == GOLF_END_NONE; listen(shot, story))
        require(golf_shot_advance_frame(shot, frame > 0 ? frame : uniform(0, 0.7f) * uniform(0, 0.7f)));
    listen(shot, story);
    GolfSummary summary = play_out(shot);
    SAME_BITS(summary, alone[row]);
}

static void frames(const GolfWorld *world, int row) {
    static Story first, other;
    const double rates[] = {1.0 / 144, 1e9, 0};
    tell(world, row, 1.0 / 30, &first);
    CHECK(first.count > 0 && first.events[first.count - 1].kind == GOLF_EVENT_END);
    for (size_t i = 0; i < COUNT(rates); i++) {
        tell(world, row, rates[i], &other);
        CHECK(other.count == first.count && memcmp(other.events, first.events, first.count * sizeof(GolfEvent)) == 0);
    }
}

// The clones are made at the start, at each event, between events and after the end.
static void clones(const GolfWorld *world, int row) {
    static Story whole, copy;
    GolfShot *shot = new_shot(world, launches[row]), *clone;
    tell(world, row, 0.25, &whole);
    if (whole.count > 256) whole.count = 0;
    double clock = 0;
    for (int moment = 0; moment <= 2 * whole.count + 1; moment++) {
        require(golf_shot_clone(shot, &clone));
        GolfBallState state = state_of(shot), cloned = state_of(clone);
        SAME_BITS(state, cloned);
        OK(golf_shot_advance(clone, 1000));
        copy.count = 0;
        listen(clone, &copy);
        CHECK(copy.count >= whole.count && memcmp(copy.events, whole.events, whole.count * sizeof(GolfEvent)) == 0);
        GolfSummary summary = play_out(clone);
        SAME_BITS(summary, alone[row]);

        double next = moment / 2 < whole.count ? whole.events[moment / 2].time : 1000;
        double seconds = fmax(next - clock, 0) * (moment % 2 ? 1 : 0.6);
        OK(golf_shot_advance(shot, seconds));
        clock += seconds;
    }
    golf_shot_free(shot);
}

int main(void) {
    fill_launches(launches, ROWS);
    EACH_PHYSICS(physics) {
        for (int scene = 0; scene < SCENES; scene++) {
            Spy spy = {0};
            GolfWorld *world = new_scene(physics, scene, &spy);
            if (!world) continue;
            // A thread takes 256 rows at a time. The scenes with a host's table are slower, and get enough for two.
            int count = scene < FIRST_SPIED ? ROWS : 270;
            for (int row = 0; row < count; row++) alone[row] = simulate(world, launches[row]);
            batches(world, count);
            host_threads(world);
            for (int row = 0; row < FRAMED; row++) {
                describe("physics %u, scene %d, row %d", physics, scene, row);
                frames(world, row);
                clones(world, row);
            }
            golf_world_free(world);
        }
    }
    return finish();
}
