// What a host implements to replace a law or the ground. What it throws comes out of the library's call unchanged.

namespace Golf
{
    public interface IGolfBounceModel
    {
        GolfBounceResult ResolveBounce(GolfBounceState state, GolfGroundSurface surface);
    }

    public interface IGolfAerodynamicModel
    {
        /// <summary>ft/s², without gravity.</summary>
        GolfVec3 ComputeAcceleration(GolfAerodynamicState state);

        /// <summary>The seconds in which the spin would fall to 1/e.</summary>
        float ComputeSpinDecayTau(GolfAerodynamicState state);
    }

    public interface IGolfRollModel
    {
        /// <summary>`terrain` is the world's, of whatever kind, and is valid during the call.</summary>
        GolfRollResult Step(GolfRollState state, GolfGroundSurface surface, IGolfTerrain terrain);
    }

    /// <summary>The acceleration of a flying ball, gravity included, in ft/s².</summary>
    public interface IGolfField
    {
        GolfVec3 Sample(GolfIntegratorState state);
    }

    /// <summary>Moves a flying ball by `dt` seconds, in the libgolf physics. The solver keeps the time.</summary>
    public interface IGolfIntegrator
    {
        /// <summary>`field` is valid during the call.</summary>
        void Step(ref GolfBallState state, float dt, IGolfField field);
    }

    public interface IGolfTerrain
    {
        /// <summary>Feet. Null ends the shot off the map.</summary>
        float? GetHeight(float x, float y);

        /// <summary>Of length 1, pointing up.</summary>
        GolfVec3 GetNormal(float x, float y);

        /// <summary>`material`, 0 to 255, labels events and picks that material's flags.</summary>
        GolfGroundSurface GetSurface(float x, float y, out uint material);
    }

    /// <summary>The engine's own collision, which must be static.</summary>
    public interface IGolfCollider
    {
        /// <summary>The first hit of a sphere whose centre moves in a straight line, or null.</summary>
        GolfHit? Sweep(GolfVec3 from, GolfVec3 to, float radius);
    }
}
