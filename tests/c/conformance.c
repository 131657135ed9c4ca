// libgolf 4.6.1's recorded outputs, through the C interface.

#include "plane.h"

enum { MOST_COLUMNS = 40, LONGEST_LINE = 1024 };

// The table that is open, and its current row.
static struct {
    FILE *file;
    const char *path;
    int rows, columns;
    char header[LONGEST_LINE], line[LONGEST_LINE], *names[MOST_COLUMNS], *cells[MOST_COLUMNS];
} table;

static int read_line(char *line, char **cells) {
    int count = 0;
    if (!fgets(line, LONGEST_LINE, table.file)) return 0;
    for (char *cell = strtok(line, ",\r\n"); cell && count < MOST_COLUMNS; cell = strtok(NULL, ",\r\n"))
        cells[count++] = cell;
    return count;
}

static void open_table(const char *path) {
    describe("%s", path);
    if (!CHECK((table.file = fopen(path, "r")) != NULL)) exit(1);
    table.path = path;
    table.rows = 0;
    table.columns = read_line(table.header, table.names);
}

// Closes the table after its last row, which must be row `total`.
static int next_row(int total) {
    if (read_line(table.line, table.cells) == table.columns) return describe("%s, row %d", table.path, ++table.rows);
    CHECK(table.rows == total);
    fclose(table.file);
    return 0;
}

static int column(const char *name) {
    for (int index = 0; index < table.columns; index++)
        if (strcmp(table.names[index], name) == 0) return index;
    fprintf(stderr, "%s has no column %s\n", table.path, name);
    exit(1);
}

static int says(const char *name, const char *word) {
    return strcmp(table.cells[column(name)], word) == 0;
}

static float number(const char *name) {
    return strtof(table.cells[column(name)], NULL);
}

// `first` names the x column, which y and z follow.
static GolfVec3 vector(const char *first) {
    char **cells = &table.cells[column(first)];
    return (GolfVec3){strtof(cells[0], NULL), strtof(cells[1], NULL), strtof(cells[2], NULL)};
}

static GolfLaunchData launch(void) {
    return (GolfLaunchData){number("ball_speed_mph"), number("launch_angle_deg"), number("direction_deg"),
                            number("backspin_rpm"),   number("sidespin_rpm"),     number("start_x"),
                            number("start_y"),        number("start_z")};
}

static GolfAtmosphericData atmosphere(void) {
    return (GolfAtmosphericData){number("temp"),   number("elevation"),    number("v_wind"),  number("phi_wind"),
                                 number("h_wind"), number("rel_humidity"), number("pressure")};
}

static GolfBallProperties ball(void) {
    return (GolfBallProperties){number("mass_oz"), number("circumference_in")};
}

static GolfGroundSurface surface(void) {
    return (GolfGroundSurface){number("height"),           number("restitution"), number("friction_static"),
                               number("friction_dynamic"), number("firmness"),    number("spin_retention"),
                               number("critical_angle")};
}

#define CONTEXT(actual, name) NEAR(actual, number(name), 1e-5 * fabs(number(name)))
#define CONTEXT_VECTOR(actual, name) NEAR(distance(actual, vector(name)), 0, 1e-5 * length(vector(name)))
#define LAW(actual, expected) NEAR(actual, expected, 1e-4 * fabs(expected) + 1e-4)
#define LAW_VECTOR(actual, name) \
    (LAW(actual.x, vector(name).x), LAW(actual.y, vector(name).y), LAW(actual.z, vector(name).z))

static void context_table(void) {
    for (open_table("tests/data/context.csv"); next_row(60);) {
        GolfLaunchData strike = launch();
        GolfAtmosphericData weather = atmosphere();
        GolfBallProperties properties = ball();
        GolfAir air;
        GolfBallState state;
        OK(golf_compute_air(&weather, &properties, &air));
        OK(golf_launch_state(&strike, &state));
        CONTEXT(air.densityKgPerM3, "out_rho_metric");
        CONTEXT(air.c0, "out_c0");
        CONTEXT(air.re100, "out_re100");
        CONTEXT(air.vaporPressureMmHg, "out_svp");
        CONTEXT(air.viscosity, "out_viscosity");
        CONTEXT_VECTOR(state.velocity, "out_v0_x");
        CONTEXT_VECTOR(state.spinVector, "out_spin_x");
        CONTEXT_VECTOR(air.wind, "out_wind_x");
    }
}

static void aero_table(void) {
    for (open_table("tests/data/aero.csv"); next_row(300);) {
        GolfAerodynamicState state = {.velocity = vector("velocity_x"),
                                      .windVelocity = vector("wind_x"),
                                      .spinVector = vector("spin_x"),
                                      .ballRadius = number("ball_radius"),
                                      .c0 = number("c0"),
                                      .re100 = number("re100")};
        GolfVec3 acceleration;
        float tau;
        OK(golf_compute_acceleration(GOLF_AERO_LIBGOLF, &state, 1, 1, &acceleration));
        OK(golf_compute_spin_decay_tau(GOLF_AERO_LIBGOLF, &state, 1, &tau));
        LAW_VECTOR(acceleration, "out_acceleration_x");
        LAW(tau, number("out_tau"));
    }
}

static void bounce_table(void) {
    for (open_table("tests/data/bounce.csv"); next_row(300);) {
        GolfBounceState state = {vector("velocity_x"), vector("normal_x"), vector("spin_x"), number("ball_radius")};
        GolfGroundSurface ground = surface();
        GolfBounceResult result;
        OK(golf_resolve_bounce(GOLF_BOUNCE_LIBGOLF, &state, &ground, &result));
        LAW_VECTOR(result.newVelocity, "out_velocity_x");
        LAW_VECTOR(result.newSpinVector, "out_spin_x");
    }
}

static void roll_table(void) {
    for (open_table("tests/data/roll.csv"); next_row(200);) {
        GolfRollState state = {vector("position_x"),
                               vector("velocity_x"),
                               vector("spin_x"),
                               vector("normal_x"),
                               RADIUS,
                               number("dt"),
                               NULL};
        GolfGroundSurface ground = surface();
        GolfRollResult result;
        OK(golf_libgolf_roll(GOLF_PHYSICS_LIBGOLF_4_6, &state, &ground, &result));
        LAW_VECTOR(result.newPosition, "out_position_x");
        LAW_VECTOR(result.newVelocity, "out_velocity_x");
        LAW_VECTOR(result.newSpinVector, "out_spin_x");
        CHECK(result.atRest == number("out_at_rest"));
    }
}

static GolfStatus fixed_bounce(void *user, const GolfBounceState *state, const GolfGroundSurface *ground,
                               GolfBounceResult *out) {
    GolfVec3 normal = add_scaled((GolfVec3){0, 0, 0}, state->surfaceNormal, dot(state->velocity, state->surfaceNormal));
    GolfVec3 tangent = add_scaled(state->velocity, normal, -1);
    (void)user, (void)ground;
    out->newVelocity = add_scaled(add_scaled((GolfVec3){0, 0, 0}, tangent, 0.6f), normal, -0.35f);
    out->newSpinVector = state->spinVector;
    return GOLF_OK;
}

static GolfStatus midpoint(void *user, GolfBallState *state, float dt, const GolfField *field) {
    GolfIntegratorState middle = {add_scaled(state->position, state->velocity, dt / 2),
                                  add_scaled(state->velocity, state->acceleration, dt / 2), state->currentTime};
    GolfVec3 acceleration;
    GolfStatus status = field->sample(field->context, &middle, &acceleration);
    (void)user;
    if (status != GOLF_OK) return status;
    state->position = add_scaled(state->position, middle.velocity, dt);
    state->velocity = add_scaled(state->velocity, acceleration, dt);
    return GOLF_OK;
}

static void shots_table(void) {
    int strays = 0;
    for (open_table("tests/data/shots.csv"); next_row(600);) {
        GolfWorld *world = new_world(GOLF_PHYSICS_LIBGOLF_4_6);
        GolfAtmosphericData weather = atmosphere();
        GolfBallProperties properties = ball();
        Plane plane = {surface(), number("slope_x"), number("slope_y")};
        OK(golf_world_set_atmosphere(world, &weather));
        OK(golf_world_set_ball(world, &properties));
        OK(golf_world_set_gravity(world, number("gravity")));
        OK(golf_world_set_time_step(world, number("dt")));
        OK(golf_world_set_ground(world, &plane.surface));
        if (plane.slopeX != 0 || plane.slopeY != 0) set_plane(world, &plane);
        if (says("bounce", "fixed"))
            OK(golf_world_set_bounce_model(world, &(GolfBounceModel){NULL, fixed_bounce, NULL}));
        if (says("integrator", "midpoint"))
            OK(golf_world_set_integrator(world, &(GolfIntegrator){NULL, midpoint, NULL}));

        GolfSummary summary = simulate(world, launch());
        GolfVec3 moved = add_scaled(summary.endPosition, vector("start_x"), -1);
        double missYd = length(add_scaled(moved, vector("out_x_yd"), -3)) / 3;
        CHECK(says("out_end", "rest") && summary.end == GOLF_END_REST);
        NEAR(missYd, 0, 0.25);
        NEAR(summary.totalYd, hypot(number("out_x_yd"), number("out_y_yd")), 0.25);
        strays += missYd > 0.01;
        golf_world_free(world);
    }
    CHECK(strays <= 600 / 100);
}

// Once by phases, and once by a shot.
static void trajectory_table(void) {
    GolfAtmosphericData weather = {70, 0, 8, 120, 10, 50, 29.92f};
    GolfPhaseSetup setup = phase_setup(GOLF_PHYSICS_LIBGOLF_4_6);
    GolfPhase phase = {.kind = GOLF_PHASE_AERIAL};
    GolfBallState state;
    OK(golf_compute_air(&weather, &(GolfBallProperties){1.62f, 5.277f}, &setup.air));
    OK(golf_launch_state(&DRIVE, &state));
    OK(golf_phase_initialize(&setup, &phase, &state));
    GolfWorld *world = new_world(GOLF_PHYSICS_LIBGOLF_4_6);
    OK(golf_world_set_atmosphere(world, &weather));
    GolfShot *shot = new_shot(world, DRIVE);

    double clock = 0;
    for (open_table("tests/data/trajectory.csv"); next_row(921);) {
        OK(golf_shot_advance(shot, number("time") - clock));
        clock = number("time");
        NEAR(distance(state.position, vector("position_x")), 0, 0.01);
        NEAR(distance(state_of(shot).position, vector("position_x")), 0, 0.01);
        CHECK((phase.kind == GOLF_PHASE_COMPLETE) == (table.rows == 921));
        OK(golf_phase_run(&setup, &phase, &state, 0.01f, 1));
    }
    CHECK(phase.steps == 920);
    CHECK(play_out(shot).totalTime == state.currentTime);
    golf_world_free(world);
}

int main(void) {
    context_table();
    aero_table();
    bounce_table();
    roll_table();
    shots_table();
    trajectory_table();
    return finish();
}
