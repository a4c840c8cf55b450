//! The search's parameters. Depths are in plies, and margins are scores.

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
    /// The extension for blocking a four, on top of the block itself costing no depth.
    four_extension: 0.5,
    /// The extension for having to answer an open three.
    three_extension: 0.8,
    /// The extension where the enemy has a four-three to play.
    fork_extension: 0.5,
    /// Reverse futility pruning: a node is not searched if its evaluation is this far above beta.
    futility: 50.0,
    futility_per_ply: 70.0,
    futility_under_threat: 100.0,
    /// Razoring: a node gets only a VCF search if its evaluation is this far below alpha.
    razor: 80.0,
    razor_per_ply: 110.0,
    /// LMR: a move's reduction for each unit of its log prior gap.
    reduction_per_prior_gap: 0.7,
    /// Its reduction for being ordered late: this times the square root of rank times depth.
    reduction_when_late: 0.35,
    /// Its further reduction at an expected cut-node.
    reduction_at_cut: 0.5,
    /// Multiplies reductions on the principal variation.
    pv_reduction_factor: 0.85,
    /// A move is pruned if its reduction takes it this far beyond the horizon.
    slack: 1.6,
    /// The further slack while every move so far loses.
    slack_when_lost: 3.0,
    /// The logits that a move gains from a full history score, and from being the killer.
    history: 1.0,
    killer: 0.7,
}
