using System;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using Sparring;

/// <summary>Each kind of value crosses the boundary whole. Every public method is a test.</summary>
static class Boundary
{
    static readonly Axes Unity = Axes.YUpLeftHanded;
    static readonly CarDef Car = new CarDef("coupé 🏁", 4.5, 1.9);
    static readonly Course Oval = new Course(Track.BuiltIn("oval", Axes.YUpRightHanded), Car);

    public static void RefusalsAreExceptionsWithAStatusAndACause()
    {
        var race = new Race(Oval, new RaceSettings(), 1);
        var bot = race.AddDriver(new DriverDef(Car, 0.8));
        Refused(Status.Setting, "the nearest is `race.laps`", () => new RaceSettings().Set("race.lap", 2));
        Refused(Status.Input, "time step", () => race.Step(double.NaN));
        Refused(Status.Input, "is null", () => new Track(null, Unity));
        Refused(Status.Input, "is null", () => Track.BuiltIn(null, Unity));
        Refused(Status.Input, "zero", () => Track.BuiltIn("oval\0", Unity));
        Refused(Status.Id, "`course`", () => new Race(null, new RaceSettings(), 1));
        race.Remove(bot);
        Refused(Status.Id, "car", () => race.Controls(bot));
        race.Dispose();
        race.Dispose();
        Refused(Status.Id, "destroyed", () => race.Step(0.1));
    }

    public static void PropertiesSettingsAndFiguresComeBackAsTheyWereSet()
    {
        var car = Car.Clone();
        car.GearSpeeds = new[] { 15.0, 30.0 };
        car.Set("cornering", 9.5);
        Expect(car.GearSpeeds.SequenceEqual(new[] { 15.0, 30.0 }) && car.Name == "coupé 🏁");
        Expect(Car.WithJson(car.ToJson()).Get("cornering").Number == 9.5);
        var settings = new RaceSettings();
        settings.Set("passing.defending", false);
        Expect(settings.Get("passing.defending").Switch == false && settings.Get("start.kind").Word == "standing");
        Expect(RaceSettings.Keys().Contains("race.laps"));
    }

    public static void ATrackKeepsItsListsAndOptionalParts()
    {
        var def = new TrackDef { Closed = true, PitLane = new PitLane { From = 50, To = 400, Boxes = 3 } };
        def.Points.AddRange(Enumerable.Range(0, 90).Select(i => i * Math.PI / 45).Select(angle => new TrackPoint
        {
            Position = new Vec3(200 * Math.Cos(angle), 0, 200 * Math.Sin(angle)), WidthLeft = 6, WidthRight = 6,
        }));
        var dry = new Course(new Track(def, Unity), Car).LapTime;
        def.Surfaces.Add(new Surface { From = 0, To = 600, Grip = 0.4 });
        def.Obstacles.Add(new Obstacle { Position = new Vec3(-204, 0, 0), Radius = 1 });
        var course = new Course(new Track(def, Unity), Car);
        Expect(course.LapTime > dry + 2 && course.Draw().Any(line => line.Mark == Mark.Obstacle));
        def.PitLane = new PitLane { From = 50, To = 51 };
        Refused(Status.Course, "pit", () => new Track(def, Unity));
    }

    public static void AWholeFieldCrossesAtOnceWithNoGarbage()
    {
        var race = new Race(Oval, new RaceSettings(), 1);
        var ids = new[] { 0.2, 0.6, 1 }.Select(skill => race.AddDriver(new DriverDef(Car, skill))).ToArray();
        var bodies = ids.Select(id => new Body(race.StartingPose(id))).ToArray();
        var states = new CarState[3];
        var controls = new CarControls[3];
        var allocated = 0L;
        for (var frame = 0; frame < 600; frame++)
        {
            if (frame == 1) allocated = GC.GetAllocatedBytesForCurrentThread();
            for (var i = 0; i < 3; i++) states[i] = bodies[i].State;
            race.ObserveMany(ids, states);
            race.Step(Body.Frame);
            race.ControlsMany(ids, controls);
            for (var i = 0; i < 3; i++) bodies[i].Drive(controls[i]);
        }
        Expect(GC.GetAllocatedBytesForCurrentThread() == allocated);
        Expect(ids.Select(race.Controls).SequenceEqual(controls) && race.Standings().All(it => it.Progress > 20));
        Refused(Status.Input, "3 ids, but 2", () => race.ObserveMany(ids, new CarState[2]));
        Refused(Status.Input, "room for 2 of 3", () => race.ControlsMany(ids, new CarControls[2]));
        Refused(Status.Input, "is null", () => race.ControlsMany(null, controls));
    }

    public static void ARaceWithAPlayerIsSavedAndRestored()
    {
        var race = new Race(Oval, new RaceSettings(), ulong.MaxValue);
        var ids = new[] { race.AddPlayer(Car), race.AddDriver(new DriverDef(Car, 1)) };
        var bodies = ids.Select(id => new Body(race.StartingPose(id))).ToArray();
        for (var frame = 0; frame < 900; frame++)
        {
            for (var i = 0; i < 2; i++) race.Observe(ids[i], bodies[i].State);
            race.Step(Body.Frame);
            bodies[1].Drive(race.Controls(ids[1]));
        }
        var restored = Race.Restore(Oval, race.Save());
        var leader = restored.Standings()[0];
        Expect(leader.Car == ids[1] && leader.BestLap == null && leader.ThisLap > 0);
        Expect(restored.Phase == RacePhase.Racing && restored.Report(ids[1]).TargetSpeed > 10);
    }

    public static void ARayCastLaysACourseAndWhatItThrowsComesThrough()
    {
        var sketch = Track.BuiltIn("oval", Unity);
        var plateau = new Terrain(from => new Ground { Height = 30 });
        var map = HeightMap.Sample(plateau, new Vec3(-2000, 0, -2000), 500, 9, 9, Unity);
        foreach (var terrain in new[] { plateau, map })
        {
            Expect(Math.Abs(Course.Offroad(sketch, terrain, Car, new OffroadSettings()).Line()[0].Position.Y - 30) < 0.1);
        }
        try
        {
            Course.Offroad(sketch, new Terrain(from => { throw new TimeoutException(); }), Car, new OffroadSettings());
            Expect(false);
        }
        catch (TimeoutException) { }
    }

    public static void TwoPeopleShareAQueue()
    {
        var settings = new SkySettings();
        var launch = new Pose { Position = new Vec3(900, 0, 900), Forward = new Vec3(1, 0, 0) };
        var site = new Site(new HeightMap(new Vec3(), 2000, 3, new float[9], Unity), new SiteDef { Launch = launch }, settings);
        Expect(site.Entrants(settings, new[] { new Vec2(60, 90) }, 1).Count(it => it.Flying != null) == 2);
        var skies = new[] { new Sky(site, settings, 1), new Sky(site, settings, 1) };
        var players = skies.Select(sky => sky.AddPlayer()).ToArray();
        var zones = new[] { new Zone(skies[0], players[0], 0, "Ada", 0), new Zone(skies[1], players[1], 1, "Бо", 0) };
        for (var now = 0.0; now < 5; now += 0.05)
        {
            for (var i = 0; i < 2; i++)
            {
                skies[i].Observe(players[i], new Senses { Position = site.WaitingPlace(i).Position, OnGround = true });
                skies[i].SetPhase(players[i], PlayerPhase.Waiting);
                skies[i].Step(0.05);
                zones[i].Step(skies[i], now);
                if (zones[i].Message().Length > 0) zones[1 - i].Receive(now, (uint)i, zones[i].Message());
            }
        }
        Expect(zones[0].Leads && zones[1].Leader == 0 && zones[0].MemberName(1) == "Бо");
        Expect(zones[1].PlaceInQueue(players[1]) == 1 && zones[1].Gliders().Single().Member == 0);
    }

    static void Expect(bool isSo, [CallerLineNumber] int line = 0)
    {
        if (!isSo) throw new InvalidOperationException($"line {line} is not so");
    }

    static void Refused(Status status, string words, Action call)
    {
        try
        {
            call();
            Expect(false);
        }
        catch (SparringException refusal) when (refusal.Status == status && refusal.Message.Contains(words)) { }
    }

    static void Main()
    {
        foreach (var test in typeof(Boundary).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            Console.WriteLine(test.Name);
            test.Invoke(null, null);
            GC.Collect();
        }
    }
}
