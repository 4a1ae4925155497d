//! The queue for the launch, which people and bots share.
//!
//! It asks nobody: whoever keeps it reports each member's phase, as often as they like. In a
//! network game that is the leader, who sends the whole queue to the others.

use serde::{Deserialize, Serialize};

use crate::settings::LaunchSettings;

/// A person who was sent to the very back lets this many others in before rejoining the people.
/// Without a limit, two people who keep coming back would hold up the bots, and so them, for ever.
const MOST_OVERTAKEN: u32 = 3;

/// What a member is doing, as far as the queue cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Standing or walking near the launch.
    Waiting,
    /// A bot that is first, and has set off for the launch.
    WalkingUp,
    /// Running to take off.
    Running,
    /// Flying, or on tow.
    Flying,
    /// Landed, crashed, far from the launch or gone from the game.
    Away,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Entry<M> {
    member: M,
    is_person: bool,
    phase: Phase,
    overtaken: u32,
}

/// Who launches next. `M` names a member.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Queue<M> {
    entries: Vec<Entry<M>>,
    /// Who was first when the clock last moved, and for how long they have been.
    first: Option<(M, f64)>,
    /// Seconds since somebody last set off.
    since_launch: Option<f64>,
}

impl<M> Default for Queue<M> {
    fn default() -> Self {
        Self { entries: Vec::new(), first: None, since_launch: None }
    }
}

impl<M: Copy + PartialEq> Queue<M> {
    /// Makes room for so many members, so that no report allocates.
    pub fn reserve(&mut self, members: usize) {
        self.entries.reserve(members.saturating_sub(self.entries.len()));
    }

    /// The members from place 0, the launch itself, to the back.
    pub fn order(&self) -> impl ExactSizeIterator<Item = M> {
        self.entries.iter().map(|entry| entry.member)
    }

    /// A member's place, if it is in the queue.
    pub fn place_of(&self, member: M) -> Option<usize> {
        self.order().position(|other| other == member)
    }

    /// Whether a member may run now. Bots also wait out the interval between launches.
    pub fn may_run(&self, member: M, settings: &LaunchSettings) -> bool {
        let is_due = self.since_launch.is_none_or(|time| time >= settings.interval);
        let is_first = |first: &Entry<M>| first.member == member && (first.is_person || is_due);
        self.entries.first().is_some_and(is_first)
    }

    /// Takes note of what a member is doing. Saying the same again changes nothing.
    pub fn report(&mut self, member: M, is_person: bool, phase: Phase) {
        let entry = Entry { member, is_person, phase, overtaken: 0 };
        let Some(place) = self.place_of(member) else {
            if !matches!(phase, Phase::Flying | Phase::Away) {
                self.join(entry);
            }
            return;
        };
        let was_running = self.entries[place].phase == Phase::Running;
        match phase {
            Phase::Flying | Phase::Away => {
                self.entries.remove(place);
                if phase == Phase::Flying && (is_person || !was_running) {
                    self.since_launch = Some(0.0);
                }
            }
            Phase::Waiting | Phase::WalkingUp if was_running && is_person => {
                self.entries.remove(place);
                self.join(entry);
            }
            _ => {
                self.entries[place].phase = phase;
                if phase == Phase::Running && !was_running && place == 0 {
                    self.since_launch = Some(0.0);
                }
            }
        }
        self.first = self.first.filter(|&(first, _)| self.order().next() == Some(first));
    }

    /// Moves the clock on by `dt` seconds.
    pub fn advance(&mut self, dt: f64, settings: &LaunchSettings) {
        self.since_launch = self.since_launch.map(|time| time + dt);
        let Some(&entry) = self.entries.first() else { return };
        // A bot that only waits out the interval holds nobody up.
        let counts = self.may_run(entry.member, settings) && (settings.shared || !entry.is_person);
        let before = self.first.filter(|&(first, _)| first == entry.member).map_or(0.0, |it| it.1);
        let stood = before + if counts { dt } else { 0.0 };
        self.first = Some((entry.member, stood));
        if stood > settings.first_place_time && entry.phase != Phase::Running {
            self.entries[0] = Entry { phase: Phase::Waiting, overtaken: 0, ..entry };
            self.entries.rotate_left(1);
            self.first = None;
        }
    }

    /// The same queue with other names for its members. One that has no other name drops out.
    pub fn filter_map<N>(&self, rename: impl Fn(M) -> Option<N>) -> Queue<N> {
        let entries = self.entries.iter().filter_map(|entry| {
            let Entry { member, is_person, phase, overtaken } = *entry;
            Some(Entry { member: rename(member)?, is_person, phase, overtaken })
        });
        let first = self.first.and_then(|(member, stood)| Some((rename(member)?, stood)));
        Queue { entries: entries.collect(), first, since_launch: self.since_launch }
    }

    /// Carries on from the last queue that another leader sent. The first one's time starts anew.
    pub fn taken_over(self) -> Self {
        Self { first: None, ..self }
    }

    fn join(&mut self, entry: Entry<M>) {
        if !entry.is_person {
            return self.entries.push(entry);
        }
        let first_bot = self.back_of_the_people();
        let mut place = first_bot;
        for behind in first_bot..self.entries.len() {
            let other = &mut self.entries[behind];
            other.overtaken += u32::from(other.is_person);
            if other.overtaken > MOST_OVERTAKEN {
                other.overtaken = 0;
                self.entries[place..=behind].rotate_right(1);
                place += 1;
            }
        }
        self.entries.insert(place, entry);
    }

    /// The place of the first bot that has not yet set off.
    fn back_of_the_people(&self) -> usize {
        let has_set_off = |place, entry: &Entry<M>| place == 0 && entry.phase != Phase::Waiting;
        let mut places = self.entries.iter().enumerate();
        let bot = places.position(|(place, entry)| !entry.is_person && !has_set_off(place, entry));
        bot.unwrap_or(self.entries.len())
    }
}
