// bindings/tests/run compiles this with the binding, and runs it beside reference.txt.

using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using Golf;

sealed class Bounce : IGolfBounceModel
{
    public Action Before = () => { };

    public GolfBounceResult ResolveBounce(GolfBounceState state, GolfGroundSurface surface)
    {
        Before();
        surface.Restitution /= 2;
        return GolfLibrary.ResolveBounce(GolfBounceLaw.Turf, state, surface);
    }
}

/// <summary>Models that do what libgolf's own do, and a wall at y = 30.</summary>
sealed class Wrappers : IGolfTerrain, IGolfAerodynamicModel, IGolfRollModel, IGolfIntegrator, IGolfCollider
{
    public IGolfTerrain Kept { get; private set; }

    public float? GetHeight(float x, float y) => y < 2000 ? 0 : default(float?);
    public GolfVec3 GetNormal(float x, float y) => new GolfVec3(0, 0, 1);

    public GolfGroundSurface GetSurface(float x, float y, out uint material)
    {
        material = 3;
        return GolfLibrary.SurfaceDefault();
    }

    public GolfVec3 ComputeAcceleration(GolfAerodynamicState state) =>
        GolfLibrary.ComputeAcceleration(GolfAeroLaw.Libgolf, state, 1, 1);

    public float ComputeSpinDecayTau(GolfAerodynamicState state) =>
        GolfLibrary.ComputeSpinDecayTau(GolfAeroLaw.Libgolf, state, 1);

    public GolfRollResult Step(GolfRollState state, GolfGroundSurface surface, IGolfTerrain terrain)
    {
        (Kept = terrain).GetSurface(0, 0, out uint material);
        Tests.Expect(material == 3 && terrain.GetHeight(0, 0) == 0 && terrain.GetNormal(0, 0).Z == 1, "the lent terrain");
        return GolfLibrary.LibgolfRoll(GolfPhysics.Libgolf46, state, surface);
    }

    public void Step(ref GolfBallState state, float dt, IGolfField field)
    {
        Tests.Expect(field.Sample(default(GolfIntegratorState)).Z == -32.174f, "the lent field");
        GolfLibrary.LibgolfIntegrate(ref state, dt);
    }

    public GolfHit? Sweep(GolfVec3 start, GolfVec3 end, float radius)
    {
        if (start.Y > 30 || end.Y <= 30) return null;
        return new GolfHit { Fraction = (30 - start.Y) / (end.Y - start.Y), Normal = new GolfVec3(0, -1, 0) };
    }
}

/// <summary>Level ground of one material, which throws `Failure` if it has one.</summary>
sealed class Lawn : IGolfTerrain
{
    public uint Material;
    public Exception Failure;

    public float? GetHeight(float x, float y)
    {
        if (Failure != null) throw Failure;
        return 0;
    }

    public GolfVec3 GetNormal(float x, float y) => new GolfVec3(0, 0, 1);

    public GolfGroundSurface GetSurface(float x, float y, out uint material)
    {
        material = Material;
        return GolfLibrary.SurfacePreset(GolfSurfacePreset.Green);
    }

    public GolfWorld World()
    {
        var world = new GolfWorld();
        world.SetTerrain(this);
        world.SetCup(9, 9);
        return world;
    }
}

static class Tests
{
    const ulong Door = (1ul << 63) + 1, Portal = Door + 1, Exit = Door + 2, Cup = Door + 3;

    static readonly Dictionary<string, float[]> reference = File.ReadLines("reference.txt")
        .Select(line => line.Split(' '))
        .ToDictionary(words => words[0], words => words.Skip(1).Select(Parse).ToArray());
    static readonly GolfLaunchData[] launches = Enumerable.Range(0, 64).Select(Launch).ToArray();
    static readonly GolfLaunchData drive = new GolfLaunchData { BallSpeedMph = 151, LaunchAngleDeg = 12.5f, BackspinRpm = 3100 };

    static float Parse(string word) => (float)double.Parse(word, CultureInfo.InvariantCulture);

    static GolfLaunchData Launch(int row)
    {
        float[] v = reference["launches"].Skip(8 * row).ToArray();
        return new GolfLaunchData { BallSpeedMph = v[0], LaunchAngleDeg = v[1], DirectionDeg = v[2], BackspinRpm = v[3], SidespinRpm = v[4] };
    }

    public static void Expect(bool holds, string what)
    {
        if (!holds) throw new InvalidOperationException($"wrong: {what}");
    }

    static T Throws<T>(Action action, string words = "") where T : Exception
    {
        try { action(); }
        catch (T thrown) when (thrown.Message.Contains(words)) { return thrown; }
        throw new InvalidOperationException($"no {typeof(T)} with '{words}'");
    }

    static IEnumerable<float> Flat(object value) => value is IConvertible number
        ? new[] { number.ToSingle(null) }
        : value.GetType().GetFields().SelectMany(field => Flat(field.GetValue(value)));

    static void SameAsC<T>(string name, params T[] values) =>
        Expect(values.SelectMany(value => Flat(value)).SequenceEqual(reference[name]), name);

    static GolfWorld Windy()
    {
        var world = new GolfWorld();
        world.SetAtmosphere(new GolfAtmosphericData { Temp = 70, Elevation = 500, VWind = 12, PhiWind = 135, RelHumidity = 40, Pressure = 29.5f });
        world.SetWindProfile(new GolfWindProfile { Shear = 0.14f, GustMph = 3, Seed = 7 });
        world.SetClock(100.5);
        return world;
    }

    static GolfWorld Course()
    {
        var world = new GolfWorld();
        world.SetHeightMap(new GolfHeightMap
        {
            Heights = new float[] { 0, 2, 9, 4, -6, 12 }, Materials = new byte[] { 0, 0, 1, 0, 1, 1 }, Columns = 2, Rows = 3,
            Interpolation = GolfInterpolation.Triangles, OriginX = -300, OriginY = -50, SpacingX = 600, SpacingY = 500,
        });
        world.SetMaterial(1, GolfLibrary.SurfacePreset(GolfSurfacePreset.Sand));
        var corners = new[] { new GolfVec3(-200, 600, -9), new GolfVec3(0, 600, -9), new GolfVec3(0, 600, 90) };
        var turning = new GolfMotion { Axis = new GolfVec3(0, 0, 1), TurnRate = 0.5f };
        using (var wall = GolfShape.Mesh(corners, Enumerable.Range(0, 3).ToArray(), new byte[] { 1 }, 10))
        using (var box = GolfShape.Box(new GolfVec3(15, 1, 40)))
        using (var crown = GolfShape.Capsule(default(GolfVec3), new GolfVec3(0, 0, 40), 12))
        {
            world.SetObjects(
                new GolfObject { Shape = wall, Role = GolfRole.Obstacle },
                new GolfObject { Shape = box, Position = new GolfVec3(20, 300, 30), Rotation = new GolfQuat { Z = 1, W = 4 }, Motion = turning },
                new GolfObject { Shape = crown, Id = (1ul << 60) + 1, Role = GolfRole.Foliage, Position = new GolfVec3(-15, 150, 10), TwigSpacing = 30 });
        }
        return world;
    }

    static GolfWorld Painted()
    {
        var world = new GolfWorld();
        GolfSurfacePreset[] presets = { GolfSurfacePreset.Fringe, GolfSurfacePreset.DeepRough, GolfSurfacePreset.Sand };
        for (uint index = 0; index < 3; index++)
        {
            var surface = GolfLibrary.SurfacePreset(presets[index]);
            GolfLibrary.SurfaceSetMoisture(ref surface, 0.5f);
            world.SetMaterial(index + 1, surface);
        }
        world.PaintMap(new GolfMaterialMap
        {
            Materials = new byte[] { 1, 2, 2, 1, 0, 2 }, Columns = 2, Rows = 3, OriginX = -50, OriginY = 100, SpacingX = 100, SpacingY = 300,
        });
        world.PaintPolygon(new[] { new GolfVec3(-90, 300, 0), new GolfVec3(90, 350, 0), new GolfVec3(0, 500, 0) }, 3);
        return world;
    }

    static GolfWorld With(Bounce model)
    {
        var world = new GolfWorld();
        world.SetBounceModel(model);
        return world;
    }

    static GolfSummary ByFrames(GolfWorld world, GolfLaunchData launch)
    {
        using (GolfShot first = new GolfShot(world, launch), shot = first.Clone())
        {
            shot.Advance(200);
            return shot.Summary();
        }
    }

    public static void TestTheBitsOfC()
    {
        var worlds = new Dictionary<string, GolfWorld>
        {
            ["libgolf"] = new GolfWorld(GolfPhysics.Libgolf46), ["windy"] = Windy(), ["course"] = Course(), ["wet"] = With(new Bounce()).Clone(),
            ["painted"] = Painted(),
        };
        GC.Collect();
        GC.WaitForPendingFinalizers();
        foreach (var pair in worlds)
        {
            var results = new GolfSummary[launches.Length];
            pair.Value.SimulateBatch(launches, results, 0);
            SameAsC(pair.Key, results);
            SameAsC(pair.Key, launches.Select(pair.Value.Simulate).ToArray());
            SameAsC(pair.Key, launches.Select(launch => ByFrames(pair.Value, launch)).ToArray());
        }
    }

    public static void TestAStrikeAnAimAndATrace()
    {
        GolfLibrary.ClubPreset(GolfClubPreset.Iron7, out GolfClub club, out GolfSwing swing);
        swing.ToeIn = 0.25f;
        swing.LeftHanded = 1;
        var launch = default(GolfLaunchData);
        GolfLibrary.Strike(club, swing, ref launch);
        SameAsC("strike", launch);
        launch = Windy().AimWith(launch, new GolfAimOptions { Goal = GolfGoal.Rest, X = 20, Y = 450 }, out float _);
        SameAsC("aim", launch);
        var states = new GolfBallState[256];
        long count = Windy().Trace(launch, 0.5f, states, out GolfSummary summary);
        SameAsC("trace", states.Take((int)count).ToArray());
        Expect(summary.Equals(Windy().Simulate(launch)), "the trace's summary");
    }

    public static void TestConditionsALieAndAdvice()
    {
        var conditions = new GolfConditions { Sitting = -0.5f, Wetness = 0.25f, BehindIn = 0.125f };
        GolfClubPreset[] bag = { GolfClubPreset.Iron9, GolfClubPreset.Driver, GolfClubPreset.Iron7 };
        var clubs = new GolfClub[3];
        var swings = new GolfSwing[3];
        for (int index = 0; index < 3; index++) GolfLibrary.ClubPreset(bag[index], out clubs[index], out swings[index]);
        var launch = default(GolfLaunchData);
        GolfLibrary.StrikeWith(clubs[0], swings[0], conditions, ref launch);
        SameAsC("conditions", launch);
        GolfLibrary.LaunchApplyLie(ref launch, GolfSurfacePreset.PineStraw, conditions);
        SameAsC("lie", launch);

        var world = Windy();
        GolfLie ball = world.Probe(new GolfVec3(5, 10, 50)).Value;
        Func<GolfSwing[], float, GolfAdvice> advise = (fullSwings, y) => world.Advise(
            clubs, fullSwings, ball, GolfSurfacePreset.FirstCut, conditions, new GolfAimOptions { Goal = GolfGoal.Rest, X = 20, Y = y });
        SameAsC("advice", advise(swings, 450));
        Throws<ArgumentException>(() => advise(new GolfSwing[2], 450), "fullSwings has 2 values; expected 3");
        Expect(Throws<GolfUnreachableException>(() => advise(swings, 9000)).Advice?.Club == 1, "the best club");
    }

    public static void TestPaintCanBeReadAndCleared()
    {
        var world = Painted();
        Expect(world.Probe(new GolfVec3(20, 400, 9))?.Material == 3, "the polygon");
        Throws<ArgumentException>(() => world.PaintMap(new GolfMaterialMap { Materials = new byte[1], Columns = 2, Rows = 3 }), "expected 6");
        world.ClearPaint();
        Expect(world.Probe(new GolfVec3(20, 400, 9))?.Material == 0, "bare ground");
    }

    public static void TestEventsAndProbes()
    {
        var launch = drive;
        launch.DirectionDeg = -5;
        var shot = new GolfShot(Course(), launch);
        shot.Advance(200);
        var events = new List<GolfEvent>();
        for (GolfEvent? next; (next = shot.NextEvent()) != null;) events.Add(next.Value);
        Expect(events.First(e => e.Kind == GolfEventKind.Enter).Object == (1ul << 60) + 1, "the id");
        Expect(Course().Probe(new GolfVec3(9000, 0, 50)) == null, "no ground");
        Expect(Course().Probe(new GolfVec3(250, 940, 50))?.Material == 1, "the lie");
    }

    static GolfWorld PartyHole()
    {
        var world = new GolfWorld();
        world.SetGround(GolfLibrary.SurfacePreset(GolfSurfacePreset.Green));
        world.SetClock(0.1);
        using (var wedge = GolfShape.Hull(new GolfVec3(-4, 0, -1), new GolfVec3(4, 0, -1), new GolfVec3(0, 2, -1), new GolfVec3(0, 0, 3)))
        using (var box = GolfShape.Box(new GolfVec3(1, 0.5f, 1)))
        {
            world.AddObjects(new GolfObject { Shape = wedge, Id = Door, Role = GolfRole.Obstacle, Material = 2 });
            world.AddObjects(
                new GolfObject { Shape = box, Id = Portal, Role = GolfRole.Trigger, Position = new GolfVec3(0, 4, 0) },
                new GolfObject { Shape = box, Id = Exit, Role = GolfRole.Trigger, Position = new GolfVec3(10, 0, 0) });
        }
        var shut = new GolfPose { Position = new GolfVec3(-10, 3, 0) };
        var ajar = new GolfPose { Position = new GolfVec3(-9, 3, 0), Rotation = new GolfQuat { Z = 1, W = 20 } };
        GolfKey[] keys =
        {
            new GolfKey { Time = 0.1, Pose = shut, Smooth = 1 }, new GolfKey { Time = 1.3, Pose = ajar }, new GolfKey { Time = 2.7, Pose = shut },
        };
        world.SetPath(Door, keys, loops: true);
        world.SetEffect(Door, new GolfEffect { Kick = 2 });
        world.SetEffect(Portal, new GolfEffect { Exit = Exit });
        world.AddCup(new GolfCup { Centre = new GolfVec3(10, 2, 0), Radius = 1, Depth = 2 }, Cup);
        return world;
    }

    public static void TestAPoseAndTheTriangles()
    {
        var world = PartyHole();
        SameAsC("pose", world.PoseAt(Door, 3.1));
        var triangles = new GolfTriangle[world.Triangles(3.1, Array.Empty<GolfTriangle>())];
        world.Triangles(3.1, triangles);
        SameAsC("triangles", triangles);
        Expect(new HashSet<ulong> { Door, Portal, Exit, Cup }.SetEquals(triangles.Select(triangle => triangle.Object)), "the ids");
        world.SetPath(Door, Array.Empty<GolfKey>());
        Expect(world.PoseAt(Door, 3.1).Position.X == 0, "a cleared path");
    }

    static void FinishTheParty(GolfPlay play)
    {
        play.Strike(255, new GolfLaunchData { BallSpeedMph = 20, LaunchAngleDeg = 40 });
        play.Advance(30);
        Expect(Math.Abs(play.Clock() - 32.1) < 1e-9, "the clock");
        uint[] balls = { 0, 7, 255 };
        SameAsC("balls", balls.SelectMany(ball => new object[] { play.State(ball), play.Orientation(ball), play.Summary(ball) }).ToArray());
        var events = new List<object>();
        var met = new HashSet<string>();
        while (play.NextEvent(out uint whose) is GolfEvent happened)
        {
            events.AddRange(new object[] { whose, happened });
            met.Add($"{whose} {happened.Kind} {happened.Object}");
        }
        SameAsC("events", events.ToArray());
        Expect(met.IsSupersetOf(new[] { "0 Ball 7", $"7 Teleport {Exit}", $"7 End {Cup}", $"255 Obstacle {Door}" }), "the ids");
    }

    public static void TestAPlayAndItsClone()
    {
        var world = PartyHole();
        var play = new GolfPlay(world);
        play.Place(7, new GolfBallState { Position = new GolfVec3(0.005f, 2, 0) });
        play.Strike(0, new GolfLaunchData { BallSpeedMph = 7 });
        play.Strike(255, new GolfLaunchData { BallSpeedMph = 5, StartX = -10 });
        play.Advance(2);
        world.RemoveObjects(Door);
        world.SetBounceModel(new Bounce());
        play.SetWorld(world);
        world.Dispose();
        using (var copy = play.Clone())
        {
            using (play) FinishTheParty(play);
            FinishTheParty(copy);
        }
    }

    public static void TestAPlayHasTheModelsOfTheWorldThatItWasLastGiven()
    {
        var first = new Lawn { Material = 3 };
        var play = new GolfPlay(first.World());
        play.Strike(1, drive);
        play.Strike(0, new GolfLaunchData { BallSpeedMph = 4, StartX = 20 });
        play.Advance(0.25);
        Throws<FormatException>(() => play.SetWorld(new Lawn { Failure = new FormatException("mine") }.World()), "mine");
        play.Advance(0.25);
        using (var before = play.Clone())
        {
            before.Advance(60);
            Expect(before.Summary(0).EndMaterial == 3, "the first lawn");
        }
        first.Failure = new InvalidOperationException("the play has left this world");
        play.SetWorld(new Lawn { Material = 5 }.World());
        play.Advance(60);
        Expect(play.Summary(0).EndMaterial == 5, "the last lawn");
    }

    public static void TestBadEditsAndBallsAreNamed()
    {
        var world = PartyHole();
        var play = new GolfPlay(world);
        Throws<GolfException>(() => world.RemoveObjects(ulong.MaxValue - 1), "id is 18446744073709551614; expected the id of an object");
        Throws<GolfException>(() => world.SetPath(Door, new[] { new GolfKey { Time = 2 }, new GolfKey { Time = 1 } }), "keys[1].time is 1");
        Throws<GolfException>(() => world.SetEffect(Portal, new GolfEffect { Exit = Door }), $"exit is {Door}; expected the id of a trigger");
        Throws<GolfException>(() => world.Triangles(double.NaN, new GolfTriangle[1]), "clock is nan");
        Throws<GolfException>(() => GolfShape.Hull(new GolfVec3[4]), "points are flat");
        Throws<ArgumentException>(() => world.AddObjects(default(GolfObject)), "objects[0].Shape");
        Throws<GolfException>(() => play.Strike(256, drive), "ball is 256; expected 0 to 255");
        play.Strike(3, drive);
        play.Remove(3);
        Throws<GolfException>(() => play.State(3), "ball is 3; expected one that has been struck or placed");
        Throws<ArgumentNullException>(() => play.SetWorld(null));
        var refusal = Throws<GolfException>(() => play.SetWorld(new GolfWorld(GolfPhysics.Libgolf46)));
        Expect(refusal.Status == GolfStatus.ErrorUnsupported, "the status");
        play.Dispose();
        Throws<ObjectDisposedException>(() => play.Clock());
    }

    public static void TestEveryOtherModel()
    {
        var world = new GolfWorld(GolfPhysics.Libgolf46);
        var models = new Wrappers();
        float expected = world.Simulate(drive).TotalYd;
        world.SetTerrain(models);
        world.SetAeroModel(models);
        world.SetRollModel(models);
        world.SetIntegrator(models);
        var played = world.Simulate(drive);
        Expect(Math.Abs(played.TotalYd - expected) < 0.01 && played.EndMaterial == 3, "the wrapped laws");
        Throws<InvalidOperationException>(() => models.Kept.GetHeight(0, 0), "only during the callback");

        var ball = new GolfBallProperties { MassOz = 1.62f, CircumferenceIn = 5.277f };
        var setup = new GolfPhaseSetup { Air = GolfLibrary.ComputeAir(GolfLibrary.AtmosphereDefault(), ball), Terrain = models, Roll = models };
        var phase = default(GolfPhase);
        var state = GolfLibrary.LaunchState(drive);
        GolfLibrary.PhaseInitialize(setup, ref phase, ref state);
        GolfLibrary.PhaseRecord(setup, ref phase, ref state, 0.01f, new GolfBallState[2000]);
        Expect(phase.Kind == GolfPhaseKind.Complete && Math.Abs(state.Position.Y / 3 - expected) < 0.01, "the phases");

        var walled = new GolfWorld();
        walled.SetCollider(models);
        Expect(walled.Simulate(drive).EndPosition.Y < 30, "the wall");
    }

    public static void TestWhatAModelThrowsComesOutUnchanged()
    {
        var mine = new FormatException("mine");
        int calls = 0;
        var world = With(new Bounce { Before = () => { calls++; throw mine; } });
        var many = Enumerable.Repeat(drive, 5000).ToArray();
        Action[] plays =
        {
            () => world.Simulate(drive),
            () => world.SimulateBatch(many, new GolfSummary[many.Length], 4),
            () => ByFrames(world, drive),
            () => world.Aim(drive, GolfGoal.Rest, 0, 600, out float _),
        };
        Expect(plays.All(play => Throws<FormatException>(play) == mine) && calls == plays.Length, "the exception");
        world.SetBounceLaw(GolfBounceLaw.Turf);
        Expect(world.Simulate(drive).Equals(new GolfWorld().Simulate(drive)), "the world afterwards");
    }

    public static void TestBadInputIsNamed()
    {
        var world = new GolfWorld();
        var refusal = Throws<GolfException>(() => world.Simulate(new GolfLaunchData { BallSpeedMph = 900 }), "ballSpeedMph is 900");
        Expect(refusal.Status == GolfStatus.ErrorInvalid, "the status");
        Throws<GolfException>(() => new GolfWorld((GolfPhysics)9).Dispose(), "physics");
        Throws<ArgumentException>(() => world.SimulateBatch(launches, new GolfSummary[1]), "expected 64");
        Throws<ArgumentException>(() => world.SetHeightMap(new GolfHeightMap { Heights = new float[1], Columns = 9, Rows = 9 }), "expected 81");
        Throws<ArgumentException>(() => world.SetObjects(default(GolfObject)), "objects[0].Shape");
        Throws<ArgumentNullException>(() => world.SetBounceModel(null));
        Expect(Throws<GolfUnreachableException>(() => world.Aim(drive, GolfGoal.Rest, 0, 90000, out float _)).MissFt > 80000, "the miss");
        world.SetBounceModel(new Bounce { Before = world.Dispose });
        Expect(world.Simulate(drive).End == GolfEnd.Rest, "a call that outlives its handle");
        Throws<ObjectDisposedException>(() => world.Simulate(drive));
    }

    public static void TestAMillionShotsLeakNothing()
    {
        var world = With(new Bounce());
        Func<int, long> bytesAfter = count =>
        {
            for (int shot = 0; shot < count; shot++)
            {
                // One in a hundred is left to the finalizer.
                var made = new GolfShot(world, drive);
                if (shot % 100 > 0) made.Dispose();
                if (shot % 20000 == 0) GC.GetTotalMemory(true);
            }
            using (var process = Process.GetCurrentProcess()) return process.WorkingSet64;
        };
        long warm = bytesAfter(100000);
        Expect(bytesAfter(1000000) - warm < 30e6, "the memory");
    }

#if NETCOREAPP
    /// <summary>Loads the assembly as Godot does, and calls it.</summary>
    [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]
    static WeakReference CallFromAStream()
    {
        var context = new System.Runtime.Loader.AssemblyLoadContext("editor", isCollectible: true);
        using var stream = File.OpenRead(typeof(GolfWorld).Assembly.Location);
        Type library = context.LoadFromStream(stream).GetType("Golf.GolfLibrary");
        Expect((uint)library.GetMethod("Version").Invoke(null, null) == GolfLibrary.ApiVersion, "the version");
        context.Unload();
        return new WeakReference(context, trackResurrection: true);
    }

    public static void TestAnAssemblyFromAStreamFindsTheLibraryAndUnloads()
    {
        WeakReference context = CallFromAStream();
        for (int round = 0; round < 10 && context.IsAlive; round++)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
        Expect(!context.IsAlive, "the unloading");
    }
#endif

    static void Main()
    {
        foreach (MethodInfo test in typeof(Tests).GetMethods().Where(method => method.Name.StartsWith("Test", StringComparison.Ordinal)))
        {
            test.Invoke(null, null);
            Console.WriteLine($"{test.Name} ... ok");
        }
    }
}
