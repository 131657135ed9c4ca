// Plugs in a bounce law of the host's own, through a table of function pointers.

#include <golf.h>
#include <stdio.h>

// The parts of the speed that a bounce keeps, into the ground and along it.
typedef struct {
    float normal, tangent;
} FixedBounce;

static GolfStatus resolve_bounce(void *user, const GolfBounceState *state, const GolfGroundSurface *surface,
                                 GolfBounceResult *out) {
    const FixedBounce *kept = user;
    GolfVec3 v = state->velocity, n = state->surfaceNormal;
    float push = -(kept->normal + kept->tangent) * (v.x * n.x + v.y * n.y + v.z * n.z);
    (void)surface;

    out->newVelocity.x = kept->tangent * v.x + push * n.x;
    out->newVelocity.y = kept->tangent * v.y + push * n.y;
    out->newVelocity.z = kept->tangent * v.z + push * n.z;
    out->newSpinVector = state->spinVector;
    return GOLF_OK;
}

int main(void) {
    FixedBounce kept = {.normal = 0.35f, .tangent = 0.6f};
    GolfBounceModel model = {.user = &kept, .resolveBounce = resolve_bounce};
    GolfAtmosphericData weather = {.temp = 70, .relHumidity = 50, .pressure = 29.92f};
    GolfLaunchData drive = {.ballSpeedMph = 160, .launchAngleDeg = 11, .backspinRpm = 3000};

    GolfWorld *world = NULL;
    GolfSummary shot;
    int failed = golf_world_new(GOLF_PHYSICS_LIBGOLF_4_6, &world) || golf_world_set_atmosphere(world, &weather) ||
                 golf_world_set_bounce_model(world, &model) || golf_simulate(world, &drive, &shot);
    if (failed) {
        fprintf(stderr, "%s\n", golf_last_error());
    } else {
        printf("Landing: %.1f %.1f %.1f yards\n", shot.endPosition.x / 3, shot.endPosition.y / 3,
               shot.endPosition.z / 3);
    }
    golf_world_free(world);
    return failed;
}
