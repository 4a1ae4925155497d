//! What a pilot is doing, and why.

sparring_core::named! {
    /// What a pilot is doing.
    pub enum Mode {
        /// Stands at its waiting place, or walks to it.
        Wait = "wait",
        /// Walks up to the launch, and stands ready there.
        Walk = "walk",
        /// Runs to take off.
        Run = "run",
        /// Glides at the MacCready speed, away from the launch or to a sign of lift.
        Cruise = "cruise",
        /// Turns into lift.
        Enter = "enter",
        /// Centres a thermal.
        Circle = "circle",
        /// Searches beside lift that it lost or expected.
        Probe = "probe",
        /// Flies figures of eight in front of the slope.
        Ridge = "ridge",
        /// Is low, and takes any lift.
        Save = "save",
        /// Flies legs round the launch.
        Wander = "wander",
        /// Flies to its next turnpoint.
        Task = "task",
        /// Flies an approach into the wind.
        Land = "land",
        /// Stands where it came down.
        Landed = "landed",
    }
}

impl Mode {
    /// Whether the pilot is off the ground in this mode.
    pub fn is_airborne(self) -> bool {
        !matches!(self, Self::Wait | Self::Walk | Self::Run | Self::Landed)
    }

    /// Whether the pilot is turning in a thermal.
    pub fn is_circling(self) -> bool {
        matches!(self, Self::Enter | Self::Circle)
    }
}

sparring_core::named! {
    /// Why a pilot changed to its present mode.
    pub enum Reason {
        /// The game put it there.
        Placed = "placed",
        /// Others are ahead of it in the queue.
        Queueing = "queueing",
        /// It is first in the queue.
        FirstInQueue = "first_in_queue",
        /// Its time has come, and the air in front is clear.
        ClearToLaunch = "clear_to_launch",
        /// The wing did not lift.
        RunFailed = "run_failed",
        /// It has just left the ground.
        LiftedOff = "lifted_off",
        /// The wind blows up the slope.
        WindOnSlope = "wind_on_slope",
        /// It has had its time on the ridge.
        RidgeTimeUp = "ridge_time_up",
        /// It has all the height that it wanted.
        HighEnough = "high_enough",
        /// The slope does not hold it up.
        RidgeTooWeak = "ridge_too_weak",
        /// It follows its route.
        OnCourse = "on_course",
        /// A cloud promises lift.
        CloudAhead = "cloud_ahead",
        /// Another glider is climbing.
        GliderClimbing = "glider_climbing",
        /// It has climbed there before.
        RememberedLift = "remembered_lift",
        /// The variometer shows lift worth a turn.
        FoundLift = "found_lift",
        /// The lift held through the first turn.
        LiftHolds = "lift_holds",
        /// It has brushed the edge of lift.
        TouchedLift = "touched_lift",
        /// It has crossed the sink that rings a thermal.
        RingOfSink = "ring_of_sink",
        /// It turned into lift and lost it.
        LostLift = "lost_lift",
        /// It felt nothing where the cloud promised lift.
        NothingUnderCloud = "nothing_under_cloud",
        /// The search found nothing.
        NothingFound = "nothing_found",
        /// It expects a better climb further on.
        LiftTooWeak = "lift_too_weak",
        /// The thermal has stopped lifting.
        ThermalDied = "thermal_died",
        /// It is just under the cloud.
        CloudBase = "cloud_base",
        /// It can glide to its turnpoint or goal.
        FinalGlide = "final_glide",
        /// The ground is too near.
        HighGround = "high_ground",
        /// Another glider is in the way.
        Traffic = "traffic",
        /// It is low.
        Low = "low",
        /// It has no height left to search with.
        OutOfHeight = "out_of_height",
        /// The wind has carried it too far from the launch.
        TooFarFromHome = "too_far_from_home",
        /// It has finished its task.
        GoalReached = "goal_reached",
        /// It is on the ground.
        TouchedDown = "touched_down",
    }
}
