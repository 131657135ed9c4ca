namespace Golf
{
    /// <summary>
    /// Up to 256 balls on one clock, which strike each other, in a world that may change. You number them, from 0.
    /// It belongs to one thread at a time.
    /// </summary>
    public sealed partial class GolfPlay : GolfHandle
    {
        /// <summary>Starts at the world's clock, with no balls. It keeps the world as it is now, until SetWorld.</summary>
        public GolfPlay(GolfWorld world)
        {
            Models = Call.NotNull(world, nameof(world)).Models;
            using (var call = new Call(Models)) call.Check(Native.golf_play_new(world, out handle));
        }

        GolfPlay(GolfPlay original)
        {
            Models = original.Models;
            using (var call = new Call(Models)) call.Check(Native.golf_play_clone(original, out handle));
        }

        protected override bool ReleaseHandle() => Native.golf_play_free(handle) == GolfStatus.Ok;

        /// <summary>For rollback and look-ahead: the copy has the same unread events, and the same calls give it the same bits.</summary>
        public GolfPlay Clone() => new GolfPlay(this);

        /// <summary>
        /// From the play's time on, it is in the world as that is now: objects, wind, materials, cups and models. The
        /// world's own clock is ignored. A ball that something new overlaps is moved out, with no speed added, or is stuck.
        /// </summary>
        public void SetWorld(GolfWorld world)
        {
            // The call already uses the new models, but the play keeps its own if it fails.
            Models models = Call.NotNull(world, nameof(world)).Models;
            using (var call = new Call(models)) call.Check(Native.golf_play_set_world(this, world));
            Models = models;
        }
    }
}
