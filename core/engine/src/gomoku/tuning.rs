//! The numbers that shape the search. Depths are in plies, and margins are scores.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident: $value:expr,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: f32,)*
        }

        impl Tuning {
            pub const BEST: Tuning = Tuning { $($name: $value,)* };

            /// Each number with its name, for the trainer to vary.
            pub fn fields(&mut self) -> Vec<(&'static str, &mut f32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

tuning! {
    /// The depth given back for blocking a four. The block itself costs none.
    four_refund: 0.5,
    /// The depth given back for having to answer an open three.
    three_refund: 0.8,
    /// The same where the enemy has a four-three to play.
    fork_refund: 0.5,
    /// A node is not searched if its estimate is this far above the window.
    futility: 50.0,
    futility_per_ply: 70.0,
    futility_under_threat: 100.0,
    /// A node gets only a search for fours if its estimate is this far below the window.
    razor: 80.0,
    razor_per_ply: 110.0,
    /// A move's reduction for being e times less likely than the likeliest.
    reduction_per_doubt: 0.7,
    /// Its reduction for coming late: this times the root of its rank times the depth.
    reduction_when_late: 0.35,
    /// Its reduction where an earlier move was expected to cut off.
    reduction_at_cut: 0.5,
    /// What is left of a reduction on the principal variation.
    principal_share: 0.85,
    /// A move is skipped if its reduction takes it this far beyond the horizon.
    slack: 1.6,
    /// The further slack while every move so far loses.
    slack_when_lost: 3.0,
    /// How much likelier a move counts for its cut-offs, as a logarithm: at most, and for the last
    /// one at its ply.
    history: 1.0,
    killer: 0.7,
}
