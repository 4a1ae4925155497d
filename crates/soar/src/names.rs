//! The bots' names, in one pool for each language.

use sparring_core::random::Stream;

/// The number of names in every pool.
const POOL: usize = 24;

const POOLS: [(&str, [&str; POOL]); 3] = [
    (
        "en",
        [
            "Alice", "Ben", "Clara", "Dan", "Ellie", "Frank", "Grace", "Harry", "Iris", "Jack",
            "Kate", "Leo", "Maggie", "Ned", "Olive", "Pete", "Rose", "Sam", "Tess", "Vince",
            "Wendy", "Will", "Zoe", "Owen",
        ],
    ),
    (
        "ru",
        [
            "Алиса",
            "Борис",
            "Клара",
            "Данила",
            "Лена",
            "Фёдор",
            "Галя",
            "Гриша",
            "Ира",
            "Женя",
            "Катя",
            "Лёва",
            "Маша",
            "Никита",
            "Оля",
            "Петя",
            "Рита",
            "Семён",
            "Таня",
            "Витя",
            "Вера",
            "Володя",
            "Зоя",
            "Олег",
        ],
    ),
    (
        "de",
        [
            "Anke", "Bernd", "Klara", "Dirk", "Elke", "Franz", "Greta", "Heiko", "Ilse", "Jürgen",
            "Katrin", "Lutz", "Maren", "Nils", "Ottilie", "Peter", "Rike", "Sepp", "Thea",
            "Volker", "Wiebke", "Willi", "Zita", "Otto",
        ],
    ),
];

/// The languages that have a pool.
pub const LANGUAGES: [&str; 3] = [POOLS[0].0, POOLS[1].0, POOLS[2].0];

/// The name of the bot with this number, counted from 0. No two numbers share one.
///
/// The seed orders every pool alike, so a bot keeps its index when the language changes.
/// `language` is a tag such as `ru` or `de-AT`; one without a pool gets the English.
pub fn name(seed: u64, number: usize, language: &str) -> String {
    let primary = language.split(['-', '_']).next().unwrap_or_default();
    let pool = POOLS.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(primary));
    let (mut pool, mut stream) = (pool.unwrap_or(&POOLS[0]).1, Stream::new(seed, 0, "names"));
    for last in (1..POOL).rev() {
        pool.swap(last, stream.index(last + 1));
    }
    match (pool[number % POOL], number / POOL) {
        (name, 0) => name.to_owned(),
        (name, round) => format!("{name} {}", round + 1),
    }
}
