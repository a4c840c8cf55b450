//! Keeps a transposition table from one move to the same side's next, which has most of its tree.
//!
//! A search is asked for as plain data, perhaps of another thread or worker, so the tables wait
//! here and not with the game. Only a search that time alone limits takes part: any other must give
//! the same move wherever and whenever it runs.

use super::{Job, TableConfig, TranspositionTable};
use hopstone_rules::{AnyGame, GameSpec};
use std::any::Any;
use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

const MOST_TABLES: usize = 8;
/// The largest table, and a hint's beside it: 48 MB.
const MOST_BUCKETS: usize = 3 << 20;

static SHELF: Mutex<Shelf> = Mutex::new(Shelf(VecDeque::new()));

/// Where a search stands in its game of two.
#[derive(Clone, Debug)]
pub struct Lineage {
    spec: GameSpec,
    /// The hashes of the position, and of the mover's last one.
    hash: u64,
    parent: Option<u64>,
}

impl Lineage {
    pub fn of(game: &AnyGame) -> Lineage {
        let mut before = game.clone();
        let parent = (before.undo() && before.undo()).then(|| before.hashes().0);
        Lineage { spec: game.spec().clone(), hash: game.hashes().0, parent }
    }
}

struct Kept {
    lineage: Lineage,
    buckets: usize,
    table: Box<dyn Any + Send>,
}

/// Oldest first.
struct Shelf(VecDeque<Kept>);

impl Shelf {
    fn take<C: TableConfig>(&mut self, child: &Lineage) -> Option<TranspositionTable<C>> {
        let is_parent =
            |it: &Kept| it.lineage.spec == child.spec && Some(it.lineage.hash) == child.parent;
        let kept = self.0.remove(self.0.iter().position(is_parent)?)?;
        kept.table.downcast().ok().map(|table| *table)
    }

    fn put<C: TableConfig>(&mut self, lineage: Lineage, table: TranspositionTable<C>) {
        self.make_room(table.bucket_count());
        self.0.push_back(Kept { lineage, buckets: table.bucket_count(), table: Box::new(table) });
    }

    fn make_room(&mut self, buckets: usize) {
        let held = |shelf: &Shelf| shelf.0.iter().map(|kept| kept.buckets).sum::<usize>();
        while self.0.len() >= MOST_TABLES || held(self) > MOST_BUCKETS.saturating_sub(buckets) {
            self.0.pop_front();
        }
    }
}

/// Runs `search` with a table for so many nodes. If `may_recall`, that is the table of the side's
/// last move, where it was kept.
pub fn with_table<C: TableConfig, T>(
    job: &Job,
    nodes: u64,
    may_recall: bool,
    search: impl FnOnce(&TranspositionTable<C>) -> T,
) -> T {
    let Some(lineage) = &job.lineage else { return search(&TranspositionTable::for_nodes(nodes)) };
    let shelf = || SHELF.lock().unwrap_or_else(PoisonError::into_inner);
    let (kept, buckets) = (shelf().take::<C>(lineage), TranspositionTable::<C>::buckets_for(nodes));
    let mut kept = kept.filter(|table| may_recall && table.bucket_count() >= buckets);
    kept.iter_mut().for_each(TranspositionTable::age);
    let table = kept.unwrap_or_else(|| {
        // Before the new table is made, since WebAssembly never gives memory back.
        shelf().make_room(buckets);
        TranspositionTable::for_nodes(nodes)
    });
    let found = search(&table);
    shelf().put(lineage.clone(), table);
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::tree::AlphaBetaConfig;

    fn after(spec: &str, moves: &str) -> Lineage {
        let mut game = AnyGame::new(&spec.parse().unwrap(), None).unwrap();
        moves.split_whitespace().for_each(|text| drop(game.play(text).unwrap()));
        Lineage::of(&game)
    }

    fn table(nodes: u64) -> TranspositionTable<AlphaBetaConfig> {
        TranspositionTable::for_nodes(nodes)
    }

    #[test]
    fn a_table_goes_once_to_the_same_sides_next_move_under_the_same_rules() {
        let mut shelf = Shelf(VecDeque::new());
        shelf.put(after("gomoku", "h8"), table(0));
        let mut has = |spec, moves| shelf.take::<AlphaBetaConfig>(&after(spec, moves)).is_some();
        assert!(!has("gomoku", "h8"));
        assert!(!has("gomoku", "h8 h9"));
        assert!(!has("gomoku", "g8 h9 j9"));
        assert!(!has("gomoku:rule=renju", "h8 h9 j9"));
        assert!(has("gomoku", "h8 h9 j9"));
        assert!(!has("gomoku", "h8 h9 j9"));
    }

    #[test]
    fn the_oldest_tables_make_room() {
        let mut shelf = Shelf(VecDeque::new());
        (0..20).for_each(|_| shelf.put(after("gomoku", ""), table(0)));
        assert_eq!(shelf.0.len(), MOST_TABLES);
        shelf.put(after("gomoku", "a1"), table(u64::MAX));
        shelf.put(after("gomoku", "a2"), table(u64::MAX));
        assert_eq!(shelf.0.len(), 1);
        assert!(shelf.take::<AlphaBetaConfig>(&after("gomoku", "a2 h8 h9")).is_some());
        shelf.put(after("gomoku", "a3"), table(u64::MAX));
        shelf.make_room(table(u64::MAX).bucket_count());
        assert!(shelf.0.is_empty());
    }
}
