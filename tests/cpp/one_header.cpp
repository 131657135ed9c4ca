// What a host may count on after including any one header, which HEADER names.
#include HEADER

Vector3D uses(const LaunchData &launch, const std::shared_ptr<TerrainInterface> &terrain) {
    FlightSimulator simulator(launch, AtmosphericData{}, terrain, std::make_shared<CalibratedAerodynamicModel>());
    std::vector<BallState> states = simulator.runAndGetTrajectory();
    std::reverse(states.begin(), states.end());
    if (std::isnan(states[0].currentTime)) throw std::runtime_error(golf::Version::STRING);
    const std::pair<float, std::array<float, 3>> scaled{physics_constants::HALF, states[0].position};
    return math_utils::normalize(scaled.second) * scaled.first;
}
