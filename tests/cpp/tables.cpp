// Every table in tests/data, through the C++ classes, at the tolerances in its README.
#include <fstream>
#include <map>
#include <sstream>

#include "check.hpp"
#include "hosts.hpp"

namespace {

struct Row {
    std::map<std::string, std::string> cells;

    float operator[](const std::string &name) const { return std::stof(cells.at(name)); }
    Vector3D vector(const std::string &name) const {
        return {(*this)[name + "_x"], (*this)[name + "_y"], (*this)[name + "_z"]};
    }

    LaunchData launch() const {
        const Row &r = *this;
        return {r["ball_speed_mph"], r["launch_angle_deg"], r["direction_deg"], r["backspin_rpm"],
                r["sidespin_rpm"],   r["start_x"],          r["start_y"],       r["start_z"]};
    }
    AtmosphericData atmosphere() const {
        const Row &r = *this;
        return {r["temp"], r["elevation"], r["v_wind"], r["phi_wind"], r["h_wind"], r["rel_humidity"], r["pressure"]};
    }
    GroundSurface surface() const {
        const Row &r = *this;
        return {r["height"],   r["restitution"],    r["friction_static"], r["friction_dynamic"],
                r["firmness"], r["spin_retention"], r["critical_angle"]};
    }
    BallProperties ball() const { return {(*this)["mass_oz"], (*this)["circumference_in"]}; }
};

std::vector<Row> table(const std::string &name, size_t count) {
    std::ifstream file("tests/data/" + name + ".csv");
    std::string header, line;
    std::getline(file, header);
    std::vector<Row> rows;
    while (std::getline(file, line)) {
        std::istringstream names(header), cells(line);
        Row &row = rows.emplace_back();
        for (std::string column; std::getline(names, column, ',');) std::getline(cells, row.cells[column], ',');
    }
    CHECK(rows.size() == count);
    return rows;
}

#define RELATIVE(got, expected, part) NEAR(got, expected, part *std::abs(expected))
#define BY_LENGTH(got, expected) NEAR(math_utils::magnitude(got - expected), 0, 1e-5 * math_utils::magnitude(expected))
#define LAW(got, expected) NEAR(got, expected, 1e-4 * std::abs(expected) + 1e-4)
#define VECTOR_LAW(got, expected) \
    for (size_t axis = 0; axis < 3; ++axis) LAW(got[axis], expected[axis])

void context() {
    for (const Row &r : table("context", 60)) {
        const ShotPhysicsContext context(r.launch(), r.atmosphere(), r.ball());
        RELATIVE(context.getRhoMetric(), r["out_rho_metric"], 1e-5);
        RELATIVE(context.getC0(), r["out_c0"], 1e-5);
        RELATIVE(context.getRe100(), r["out_re100"], 1e-5);
        RELATIVE(context.getSVP(), r["out_svp"], 1e-5);
        RELATIVE(context.getAirViscosity(), r["out_viscosity"], 1e-5);
        BY_LENGTH(context.getV0Vector(), r.vector("out_v0"));
        BY_LENGTH(context.getW(), r.vector("out_spin"));
        BY_LENGTH(context.getVw(), r.vector("out_wind"));
    }
}

void aero() {
    const DefaultAerodynamicModel model;
    for (const Row &r : table("aero", 300)) {
        const AerodynamicState state{.velocity = r.vector("velocity"),
                                     .windVelocity = r.vector("wind"),
                                     .spinVector = r.vector("spin"),
                                     .position = {},
                                     .currentTime = 0,
                                     .ballRadius = r["ball_radius"],
                                     .c0 = r["c0"],
                                     .re100 = r["re100"]};
        VECTOR_LAW(model.computeAcceleration(state), r.vector("out_acceleration"));
        LAW(model.computeSpinDecayTau(state), r["out_tau"]);
    }
}

void bounce() {
    for (const Row &r : table("bounce", 300)) {
        const BounceState state{r.vector("velocity"), r.vector("normal"), r.vector("spin"), r["ball_radius"]};
        const BounceResult result = DefaultBounceModel().resolveBounce(state, r.surface());
        VECTOR_LAW(result.newVelocity, r.vector("out_velocity"));
        VECTOR_LAW(result.newSpinVector, r.vector("out_spin"));
    }
}

void roll() {
    for (const Row &r : table("roll", 200)) {
        const RollState state{
            r.vector("position"), r.vector("velocity"), r.vector("spin"), r.vector("normal"), RADIUS, r["dt"]};
        const RollResult result = DefaultRollModel().step(state, r.surface());
        VECTOR_LAW(result.newPosition, r.vector("out_position"));
        VECTOR_LAW(result.newVelocity, r.vector("out_velocity"));
        VECTOR_LAW(result.newSpinVector, r.vector("out_spin"));
        CHECK(result.atRest == (r["out_at_rest"] != 0));
    }
}

FlightSimulator simulator(const Row &r) {
    std::shared_ptr<TerrainInterface> terrain = std::make_shared<FlatTerrain>(r.surface());
    if (r["slope_x"] != 0 || r["slope_y"] != 0)
        terrain = std::make_shared<Plane>(r.surface(), r["slope_x"], r["slope_y"]);
    const auto fixed = r.cells.at("bounce") == "fixed" ? std::make_shared<FixedBounce>() : nullptr;
    const auto midpoint = r.cells.at("integrator") == "midpoint" ? std::make_shared<Midpoint>() : nullptr;
    return {r.launch(), r.atmosphere(), terrain, nullptr, fixed, nullptr, r.ball(), r["gravity"], midpoint};
}

void shots() {
    size_t close = 0;
    const std::vector<Row> rows = table("shots", 600);
    for (const Row &r : rows) {
        FlightSimulator shot = simulator(r);
        shot.run(r["dt"]);
        const LandingResult rest = shot.getLandingResult();
        const float miss =
            math_utils::magnitude({rest.xF - r["out_x_yd"], rest.yF - r["out_y_yd"], rest.zF - r["out_z_yd"]});
        NEAR(miss, 0, 0.25);
        close += miss <= 0.01f;
        CHECK(same(simulator(r).runAndGetTrajectory(r["dt"]).back(), shot.getState()));
    }
    CHECK(close * 100 >= rows.size() * 99);
}

void trajectory() {
    const std::vector<Row> rows = table("trajectory", 921);
    const auto states =
        FlightSimulator({160, 11, 2, 3000, 400}, {70, 0, 8, 120, 10, 50, 29.92f}, GROUND).runAndGetTrajectory();
    if (!CHECK(states.size() == rows.size())) return;
    for (size_t i = 0; i < rows.size(); ++i) {
        NEAR(math_utils::magnitude(states[i].position - rows[i].vector("position")), 0, 0.01);
    }
}

struct Constant {
    const char *name;
    const float *value;
};

#define NAMED(name) \
    { #name, &name }
constexpr Constant CONSTANTS[] = {
    NAMED(physics_constants::STD_BALL_CIRCUMFERENCE_IN),
    NAMED(physics_constants::STD_BALL_MASS_OZ),
    NAMED(physics_constants::DRAG_FORCE_CONST),
    NAMED(physics_constants::REF_BALL_MASS_OZ),
    NAMED(physics_constants::REF_BALL_CIRC_IN),
    NAMED(physics_constants::GRAVITY_FT_PER_S2),
    NAMED(physics_constants::STD_AIR_DENSITY_KG_PER_M3),
    NAMED(physics_constants::STD_PRESSURE_MMHG),
    NAMED(physics_constants::KELVIN_OFFSET),
    NAMED(physics_constants::FAHRENHEIT_OFFSET),
    NAMED(physics_constants::FAHRENHEIT_TO_CELSIUS_SCALE),
    NAMED(physics_constants::METERS_TO_FEET),
    NAMED(physics_constants::FEET_TO_METERS),
    NAMED(physics_constants::YARDS_TO_FEET),
    NAMED(physics_constants::INCHES_PER_FOOT),
    NAMED(physics_constants::INCHES_PER_METER),
    NAMED(physics_constants::MPH_TO_FT_PER_S),
    NAMED(physics_constants::RE100_VELOCITY_M_PER_S),
    NAMED(physics_constants::PI),
    NAMED(physics_constants::STD_BALL_RADIUS_FT),
    NAMED(physics_constants::DEG_TO_RAD),
    NAMED(physics_constants::RPM_TO_RAD_PER_S),
    NAMED(physics_constants::INHG_TO_MMHG),
    NAMED(physics_constants::KG_PER_M3_TO_LB_PER_FT3),
    NAMED(physics_constants::BETA_PRESSURE_DECAY),
    NAMED(physics_constants::WATER_VAPOR_COEFF),
    NAMED(physics_constants::SVP_COEFF_A),
    NAMED(physics_constants::SVP_COEFF_B),
    NAMED(physics_constants::SVP_COEFF_C),
    NAMED(physics_constants::SVP_COEFF_D),
    NAMED(physics_constants::SUTHERLAND_CONSTANT),
    NAMED(physics_constants::SUTHERLAND_VISCOSITY_COEFF),
    NAMED(physics_constants::SIMULATION_TIME_STEP),
    NAMED(physics_constants::HALF),
    NAMED(physics_constants::MAX_SIMULATION_TIME),
    NAMED(physics_constants::MIN_SPEED),
    NAMED(physics_constants::MIN_SPIN),
    NAMED(physics_constants::MIN_LENGTH),
    NAMED(physics_constants::MIN_BOUNCE_VELOCITY),
    NAMED(physics_constants::GROUND_CONTACT_THRESHOLD),
    NAMED(physics_constants::FLAT_SURFACE_THRESHOLD),
    NAMED(DefaultAerodynamicModel::DRAG_FORCE_CONST),
    NAMED(DefaultAerodynamicModel::REF_BALL_MASS_OZ),
    NAMED(DefaultAerodynamicModel::REF_BALL_CIRC_IN),
    NAMED(DefaultAerodynamicModel::TAU_COEFF),
    NAMED(DefaultAerodynamicModel::RE_THRESHOLD_LOW),
    NAMED(DefaultAerodynamicModel::RE_THRESHOLD_HIGH),
    NAMED(DefaultAerodynamicModel::RE_SCALE_FACTOR),
    NAMED(DefaultAerodynamicModel::RE_VELOCITY_DIVISOR),
    NAMED(DefaultAerodynamicModel::CD_SPIN),
    NAMED(DefaultAerodynamicModel::CD_LOW),
    NAMED(DefaultAerodynamicModel::CD_HIGH),
    NAMED(DefaultAerodynamicModel::RE_BIN_NO_LIFT_X_E5),
    NAMED(DefaultAerodynamicModel::RE_BIN_LOW_X_E5),
    NAMED(DefaultAerodynamicModel::RE_BIN_MID_LOW_X_E5),
    NAMED(DefaultAerodynamicModel::RE_BIN_MID_HIGH_X_E5),
    NAMED(DefaultAerodynamicModel::RE_BIN_HIGH_X_E5),
    NAMED(DefaultAerodynamicModel::CL_RE50K_A0),
    NAMED(DefaultAerodynamicModel::CL_RE50K_A1),
    NAMED(DefaultAerodynamicModel::CL_RE50K_A2),
    NAMED(DefaultAerodynamicModel::CL_RE50K_A3),
    NAMED(DefaultAerodynamicModel::CL_RE60K_A0),
    NAMED(DefaultAerodynamicModel::CL_RE60K_A1),
    NAMED(DefaultAerodynamicModel::CL_RE60K_A2),
    NAMED(DefaultAerodynamicModel::CL_RE65K_A0),
    NAMED(DefaultAerodynamicModel::CL_RE65K_A1),
    NAMED(DefaultAerodynamicModel::CL_RE65K_A2),
    NAMED(DefaultAerodynamicModel::CL_RE70K_A0),
    NAMED(DefaultAerodynamicModel::CL_RE70K_A1),
    NAMED(DefaultAerodynamicModel::CL_RE70K_A2),
    NAMED(DefaultAerodynamicModel::CL_MAX_BASE),
    NAMED(DefaultAerodynamicModel::CL_MAX_HIGH_SR),
    NAMED(DefaultAerodynamicModel::CL_MAX_SR_LERP_LOW),
    NAMED(DefaultAerodynamicModel::CL_MAX_SR_LERP_HIGH),
    NAMED(DefaultAerodynamicModel::HIGH_RE_SPIN_GAIN),
    NAMED(DefaultBounceModel::MIN_PENNER_BOUNCE_SPEED_FT_PER_S),
    NAMED(DefaultBounceModel::BOUNCE_COR_SPIN_KNEE_RPM),
    NAMED(DefaultBounceModel::BOUNCE_COR_SPIN_HIGH_BAND_RPM),
    NAMED(DefaultBounceModel::BOUNCE_COR_SPIN_LOW_MAX_REDUCTION),
    NAMED(DefaultBounceModel::BOUNCE_COR_SPIN_HIGH_MAX_REDUCTION),
    NAMED(DefaultBounceModel::BOUNCE_COR_VEL_LOW_MS),
    NAMED(DefaultBounceModel::BOUNCE_COR_VEL_MID_SCALE),
    NAMED(DefaultBounceModel::BOUNCE_COR_VEL_HIGH_MS),
    NAMED(DefaultBounceModel::BOUNCE_RETENTION_BASE),
    NAMED(DefaultBounceModel::BOUNCE_RETENTION_RPM_NORM),
    NAMED(DefaultBounceModel::BOUNCE_RETENTION_FLOOR),
    NAMED(DefaultRollModel::STOPPING_VELOCITY),
    NAMED(DefaultRollModel::SPIN_DECAY_RATE),
};

void constants() {
    for (const Row &r : table("constants", std::size(CONSTANTS))) {
        const std::string name = r.cells.at("scope") + "::" + r.cells.at("name");
        const auto *found =
            std::find_if(std::begin(CONSTANTS), std::end(CONSTANTS), [&](const Constant &c) { return c.name == name; });
        if (!report(found != std::end(CONSTANTS), name.c_str(), __LINE__)) continue;
        reportNear(*found->value, r["value"], 1e-6 * std::abs(r["value"]), name.c_str(), __LINE__);
    }
}

}  // namespace

int main() {
    context();
    aero();
    bounce();
    roll();
    shots();
    trajectory();
    constants();
    return finish();
}
