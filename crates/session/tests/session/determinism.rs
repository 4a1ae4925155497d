//! One seed gives one race, and its steps allocate nothing.

use std::sync::Arc;

use sparring_session::{Scene, Session, SessionError};

use sparring_session::pinned::{PINNED_FINGERPRINT, eventful};

fn outcome(mut session: Session) -> (u64, String) {
    let result = session.run().expect("a sound scene");
    (session.fingerprint(), serde_json::to_string(&result).expect("plain data"))
}

#[test]
fn a_seed_gives_the_same_race_twice_and_another_seed_another() {
    let [first, second, other] =
        [7, 7, 8].map(|seed| outcome(eventful().seed(seed).start().unwrap()));
    assert_eq!(first, second);
    assert_ne!(first.0, other.0);
}

#[test]
fn the_race_has_the_pinned_fingerprint() {
    let (fingerprint, _) = outcome(eventful().start().unwrap());
    assert_eq!(fingerprint, PINNED_FINGERPRINT, "it is {fingerprint:#018x}");
}

#[test]
fn a_race_that_is_saved_and_restored_on_the_way_is_the_same_race() {
    let mut session = eventful().start().unwrap();
    let uninterrupted = outcome(session.clone());
    while session.run_until(session.time() + 13.0).unwrap() {
        session = Session::restore(Arc::clone(session.course()), &session.save()).unwrap();
    }
    assert_eq!(outcome(session), uninterrupted);
}

#[test]
fn a_save_is_refused_if_it_is_damaged_newer_or_for_another_course() {
    let session = eventful().start().unwrap();
    let (course, save) = (session.course(), session.save());
    let refusal = |save: &[u8]| Session::restore(Arc::clone(course), save).unwrap_err();
    let changed_at = |index: usize| {
        let mut save = save.clone();
        save[index] += 1;
        save
    };
    for damaged in [&[], &save[..20], &save[..save.len() - 1], &changed_at(save.len() / 2)] {
        assert!(matches!(refusal(damaged), SessionError::DamagedSave));
    }
    assert!(matches!(
        refusal(&changed_at("sparring session\n".len())),
        SessionError::SaveFormat(2)
    ));
    let error = Session::restore(Scene::on("demo").course().unwrap(), &save).unwrap_err();
    assert!(error.to_string().contains("another course, `oval`"), "{error}");
}

#[test]
fn a_step_allocates_nothing() {
    let mut session = eventful().with(|scene| scene.host.until_parked = true).start().unwrap();
    let allocations = allocation_counter::measure(|| while session.step().unwrap() {});
    assert!(session.has_finished(1));
    assert_eq!(allocations.count_total, 0);
}
