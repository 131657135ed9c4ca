namespace Golf
{
    /// <summary>
    /// A ball in play, to be advanced frame by frame. It keeps the world as it was when the shot was made, and belongs
    /// to one thread at a time.
    /// </summary>
    public sealed partial class GolfShot : GolfHandle
    {
        /// <summary>Strikes a ball.</summary>
        public GolfShot(GolfWorld world, GolfLaunchData launch)
        {
            Models = Call.NotNull(world, nameof(world)).Models;
            using (var call = new Call(Models)) call.Check(Native.golf_shot_new(world, ref launch, out handle));
        }

        /// <summary>Starts from a state, whose position is absolute and whose acceleration is ignored.</summary>
        public GolfShot(GolfWorld world, GolfBallState state)
        {
            Models = Call.NotNull(world, nameof(world)).Models;
            using (var call = new Call(Models)) call.Check(Native.golf_shot_from_state(world, ref state, out handle));
        }

        GolfShot(GolfShot original)
        {
            Models = original.Models;
            using (var call = new Call(Models)) call.Check(Native.golf_shot_clone(original, out handle));
        }

        protected override bool ReleaseHandle() => Native.golf_shot_free(handle) == GolfStatus.Ok;

        /// <summary>For rollback and look-ahead: the copy has the same unread events, and finishes with the same bits.</summary>
        public GolfShot Clone() => new GolfShot(this);
    }
}
