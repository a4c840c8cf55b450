use hopstone_arena::{Evidence, Match, Sprt, Verdict};
use hopstone_rules::mix;

#[test]
fn a_sweep_has_the_ratio_of_two_coins() {
    // 191 Elo is 75%.
    let mut evidence = Evidence::new("0,190.85".parse().unwrap());
    evidence.weigh(&[(1.0, 7)]);
    assert!((evidence.llr - 7.0 * 1.5f64.ln()).abs() < 1e-3, "{evidence}");
    assert_eq!(evidence.verdict, None);
    evidence.weigh(&[(1.0, 8)]);
    evidence.weigh(&[(1.0, 8), (0.0, 2)]);
    assert_eq!(evidence.verdict, Some(Verdict::Passed));
}

#[test]
fn a_wrong_verdict_is_about_as_rare_as_promised() {
    let passes = |chance: u64| {
        let trial = |trial: &u64| {
            let mut evidence = Evidence::new(Sprt { low: 0.0, high: 70.4 });
            let mut samples = [(0.0, 0), (0.5, 0), (1.0, 0)];
            let mut games = (trial << 32..).map(|game| mix(game) % 100 < chance);
            while evidence.verdict.is_none() {
                samples[games.by_ref().take(2).filter(|won| *won).count()].1 += 1;
                evidence.weigh(&samples);
            }
            evidence.verdict == Some(Verdict::Passed)
        };
        (0..400).filter(trial).count()
    };
    let (equal, stronger) = (passes(50), passes(60));
    assert!((4..=32).contains(&equal) && (368..=396).contains(&stronger), "{equal}, {stronger}");
}

#[test]
fn a_verdict_ends_the_match() {
    for (players, verdict) in [(["3", "1"], Verdict::Passed), (["1", "3"], Verdict::Failed)] {
        let players = players.map(|level| level.parse().unwrap());
        let usual = Match::new("chinese-checkers".parse().unwrap(), players, 1_000);
        let report = Match { sprt: "0,150".parse().ok(), ..usual }.run(|_| ()).unwrap();
        assert_eq!(report.sprt.unwrap().verdict, Some(verdict));
        assert!(report.games < 500 && report.games.is_multiple_of(2), "{report}");
    }
}

#[test]
fn bounds_must_be_two_numbers_in_order() {
    for text in ["", "5", "5,5", "9,1", "a,b", "0,NaN", "0,inf", "0,5000", "0,1,2"] {
        assert!(text.parse::<Sprt>().is_err(), "{text}");
    }
}
