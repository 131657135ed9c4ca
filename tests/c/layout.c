// Each struct's size and offsets, which never change, with 64-bit pointers.

#include "check.h"

#define AT(member, offset) CHECK(offsetof(Struct, member) == offset)
#define LAYOUT(name, size, ...) \
    do { \
        typedef name Struct; \
        describe(#name); \
        CHECK(sizeof(Struct) == size); \
        __VA_ARGS__; \
    } while (0)

int main(void) {
    LAYOUT(GolfVec3, 12, AT(x, 0), AT(y, 4), AT(z, 8));
    LAYOUT(GolfBounceState, 40, AT(velocity, 0), AT(surfaceNormal, 12), AT(spinVector, 24), AT(ballRadius, 36));
    LAYOUT(GolfBounceResult, 24, AT(newVelocity, 0), AT(newSpinVector, 12));
    LAYOUT(GolfGroundSurface, 28, AT(height, 0), AT(restitution, 4), AT(frictionStatic, 8), AT(frictionDynamic, 12),
           AT(firmness, 16), AT(spinRetention, 20), AT(criticalAngle, 24));
    LAYOUT(GolfLaunchData, 32, AT(ballSpeedMph, 0), AT(launchAngleDeg, 4), AT(directionDeg, 8), AT(backspinRpm, 12),
           AT(sidespinRpm, 16), AT(startX, 20), AT(startY, 24), AT(startZ, 28));
    LAYOUT(GolfAtmosphericData, 28, AT(temp, 0), AT(elevation, 4), AT(vWind, 8), AT(phiWind, 12), AT(hWind, 16),
           AT(relHumidity, 20), AT(pressure, 24));
    LAYOUT(GolfBallProperties, 8, AT(massOz, 0), AT(circumferenceIn, 4));
    LAYOUT(GolfBallState, 52, AT(position, 0), AT(velocity, 12), AT(acceleration, 24), AT(currentTime, 36),
           AT(spinVector, 40));
    LAYOUT(GolfAerodynamicState, 84, AT(velocity, 0), AT(windVelocity, 12), AT(spinVector, 24), AT(position, 36),
           AT(currentTime, 48), AT(ballRadius, 52), AT(airDensityKgPerM3, 56), AT(airViscosity, 60), AT(tempKelvin, 64),
           AT(pressureMmHg, 68), AT(relHumidity, 72), AT(c0, 76), AT(re100, 80));
    LAYOUT(GolfIntegratorState, 28, AT(position, 0), AT(velocity, 12), AT(time, 24));
    LAYOUT(GolfRollState, 64, AT(position, 0), AT(velocity, 12), AT(spinVector, 24), AT(surfaceNormal, 36),
           AT(ballRadius, 48), AT(dt, 52), AT(terrain, 56));
    LAYOUT(GolfRollResult, 40, AT(newPosition, 0), AT(newVelocity, 12), AT(newSpinVector, 24), AT(atRest, 36));
    LAYOUT(GolfSummary, 100, AT(status, 0), AT(end, 4), AT(bounces, 8), AT(landMaterial, 12), AT(endMaterial, 16),
           AT(carryYd, 20), AT(carryOfflineYd, 24), AT(apexFt, 28), AT(landAngleDeg, 32), AT(hangTime, 36),
           AT(totalYd, 40), AT(totalOfflineYd, 44), AT(totalTime, 48), AT(landPosition, 52), AT(landVelocity, 64),
           AT(landSpin, 76), AT(endPosition, 88));
    LAYOUT(GolfEvent, 96, AT(object, 0), AT(kind, 8), AT(material, 12), AT(sequence, 16), AT(time, 20),
           AT(position, 24), AT(normal, 36), AT(velocityBefore, 48), AT(velocityAfter, 60), AT(spinBefore, 72),
           AT(spinAfter, 84));
    LAYOUT(GolfHeightMap, 48, AT(heights, 0), AT(materials, 8), AT(columns, 16), AT(rows, 20), AT(interpolation, 24),
           AT(originX, 28), AT(originY, 32), AT(spacingX, 36), AT(spacingY, 40));
    LAYOUT(GolfHit, 32, AT(object, 0), AT(fraction, 8), AT(normal, 12), AT(material, 24));
    LAYOUT(GolfBounceModel, 24, AT(user, 0), AT(resolveBounce, 8), AT(release, 16));
    LAYOUT(GolfAerodynamicModel, 32, AT(user, 0), AT(computeAcceleration, 8), AT(computeSpinDecayTau, 16),
           AT(release, 24));
    LAYOUT(GolfTerrain, 40, AT(user, 0), AT(getHeight, 8), AT(getNormal, 16), AT(getSurface, 24), AT(release, 32));
    LAYOUT(GolfRollModel, 24, AT(user, 0), AT(step, 8), AT(release, 16));
    LAYOUT(GolfField, 16, AT(context, 0), AT(sample, 8));
    LAYOUT(GolfIntegrator, 24, AT(user, 0), AT(step, 8), AT(release, 16));
    LAYOUT(GolfCollider, 24, AT(user, 0), AT(sweep, 8), AT(release, 16));
    LAYOUT(GolfAir, 64, AT(densityKgPerM3, 0), AT(densityLbPerFt3, 4), AT(viscosity, 8), AT(tempCelsius, 12),
           AT(tempKelvin, 16), AT(elevationM, 20), AT(vaporPressureMmHg, 24), AT(pressureMmHg, 28), AT(relHumidity, 32),
           AT(c0, 36), AT(re100, 40), AT(ballRadius, 44), AT(wind, 48), AT(windHeight, 60));
    LAYOUT(GolfPhaseSetup, 152, AT(physics, 0), AT(gravity, 4), AT(air, 8), AT(ground, 72), AT(dragScale, 100),
           AT(liftScale, 104), AT(spinDecayScale, 108), AT(terrain, 112), AT(aero, 120), AT(bounce, 128),
           AT(roll, 136), AT(integrator, 144));
    LAYOUT(GolfPhase, 24, AT(kind, 0), AT(steps, 4), AT(atRest, 8), AT(speed, 12), AT(airspeed, 16),
           AT(spinDecayTau, 20));
    LAYOUT(GolfQuat, 16, AT(x, 0), AT(y, 4), AT(z, 8), AT(w, 12));
    LAYOUT(GolfMesh, 40, AT(vertices, 0), AT(indices, 8), AT(materials, 16), AT(vertexCount, 24), AT(triangleCount, 28),
           AT(smoothAngleDeg, 32));
    LAYOUT(GolfMotion, 40, AT(axis, 0), AT(turnRate, 12), AT(swing, 16), AT(travel, 20), AT(period, 32), AT(phase, 36));
    LAYOUT(GolfObject, 104, AT(shape, 0), AT(id, 8), AT(role, 16), AT(material, 20), AT(position, 24), AT(rotation, 36),
           AT(scale, 52), AT(twigSpacing, 56), AT(motion, 60));
    LAYOUT(GolfCup, 28, AT(centre, 0), AT(radius, 12), AT(depth, 16), AT(stickRadius, 20), AT(stickHeight, 24));
    LAYOUT(GolfPose, 28, AT(position, 0), AT(rotation, 12));
    LAYOUT(GolfKey, 40, AT(time, 0), AT(pose, 8), AT(smooth, 36));
    LAYOUT(GolfEffect, 48, AT(exit, 0), AT(surfaceVelocity, 8), AT(kick, 20), AT(acceleration, 24), AT(pull, 36),
           AT(drag, 40), AT(boost, 44));
    LAYOUT(GolfTriangle, 56, AT(object, 0), AT(corners, 8), AT(role, 44), AT(material, 48), AT(moves, 52));
    LAYOUT(GolfLie, 40, AT(object, 0), AT(material, 8), AT(startZ, 12), AT(position, 16), AT(normal, 28));
    LAYOUT(GolfAimOptions, 28, AT(goal, 0), AT(x, 4), AT(y, 8), AT(maxSpeedMph, 12), AT(pastCupFt, 16),
           AT(toleranceFt, 20), AT(maxTrials, 24));
    LAYOUT(GolfWindProfile, 20, AT(shear, 0), AT(referenceHeight, 4), AT(gustMph, 8), AT(gustSeconds, 12), AT(seed, 16));
    LAYOUT(GolfClub, 24, AT(headMassG, 0), AT(restitution, 4), AT(friction, 8), AT(yawInertiaGCm2, 12),
           AT(pitchInertiaGCm2, 16), AT(depthIn, 20));
    LAYOUT(GolfConditions, 12, AT(sitting, 0), AT(wetness, 4), AT(behindIn, 8));
    LAYOUT(GolfSwing, 52, AT(clubSpeedMph, 0), AT(attackAngleDeg, 4), AT(pathDeg, 8), AT(faceDeg, 12),
           AT(dynamicLoftDeg, 16), AT(toeIn, 20), AT(highIn, 24), AT(aimDeg, 28), AT(groundNormal, 32), AT(lie, 44),
           AT(leftHanded, 48));
    LAYOUT(GolfOutcome, 24, AT(carryYd, 0), AT(offlineYd, 4), AT(apexFt, 8), AT(landAngleDeg, 12), AT(hangTime, 16),
           AT(totalYd, 20));
    LAYOUT(GolfMeasuredShot, 84, AT(launch, 0), AT(atmosphere, 32), AT(outcome, 60));
    LAYOUT(GolfCalibration, 92, AT(dragScale, 0), AT(liftScale, 4), AT(curveScale, 8), AT(ground, 12), AT(shotsUsed, 40),
           AT(errorBefore, 44), AT(errorAfter, 68));
    CHECK(sizeof(GolfStatus) == 4 && GOLF_OK == 0 && GOLF_NO_EVENT > 0 && GOLF_NO_GROUND > 0);
    return finish();
}
