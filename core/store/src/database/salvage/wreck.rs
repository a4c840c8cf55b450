//! A damaged file, and the search for its rows. It needs neither the header, nor the schema, nor
//! the pages above a leaf, so that damage costs the rows on the damaged pages and no others.

use super::btree::{Found, Reader, Row, TABLE_LEAF};
use super::pages::{Freelist, PageNumber, Pages};
use super::tables::TableSchema;
use crate::StoreError;
use crate::database::schema::{self, LATEST, Object, Schema};
use rusqlite::Connection;
use rusqlite::types::Value;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;

pub(super) struct Wreck {
    reader: Reader,
    /// What is left of its schema.
    objects: Schema,
    roots: HashMap<String, PageNumber>,
}

/// Of two rows with one key, that from the page with the earlier standing is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    InOrder,
    OutOfOrder,
    /// No tree leads to it.
    Orphan,
    /// A tree leads to it, and so does the list of free pages.
    Freed,
}

/// With the index of the table whose tree leads to the page.
type Claim = (Standing, Option<usize>);

/// How one table fared.
#[derive(Clone, Copy, Default)]
pub(super) struct Haul {
    pub saved: usize,
    /// Rows that were seen, and could not be saved.
    pub spoilt: usize,
    /// Whether every page of its tree was found in order.
    pub is_tree_whole: bool,
}

impl Haul {
    pub fn is_whole(&self) -> bool {
        self.is_tree_whole && self.spoilt == 0
    }
}

impl Wreck {
    pub fn open(path: &Path) -> Result<Wreck, StoreError> {
        let reader = Reader::new(Pages::open(path)?);
        let (mut objects, mut roots) = (Schema::new(), HashMap::new());
        let leaves = reader.leaves(1).items;
        for Row { values, .. } in leaves.iter().flat_map(|leaf| reader.rows(leaf.page)).flatten() {
            use Value::{Integer, Text};
            if let [Text(kind), Text(name), Text(table), Integer(root), sql] = &values[..] {
                let sql = if let Text(sql) = sql { sql } else { "" };
                objects.insert(Object::new(kind, name, table, sql));
                roots.insert(name.clone(), PageNumber::try_from(*root).unwrap_or_default());
            }
        }
        roots.insert("sqlite_schema".to_owned(), 1);
        Ok(Wreck { reader, objects, roots })
    }

    /// The version that best explains what is left of the schema. The header settles a tie.
    pub fn version(&self) -> Result<usize, StoreError> {
        let schemas = schema::of_versions()?;
        let stated = self.reader.pages.user_version();
        let evidence = |version: &usize| {
            let shared = schemas[*version].intersection(&self.objects).count();
            let nearness = if shared == 0 { *version } else { LATEST - version };
            (
                shared,
                schemas[*version].len() == self.objects.len(),
                stated == Some(*version),
                nearness,
            )
        };
        Ok((1..=LATEST).max_by_key(evidence).unwrap_or(LATEST))
    }

    /// Where the schema is lost, a tree most likely starts where it does in any new database.
    pub fn guess_roots(&mut self, fresh: &Connection) -> rusqlite::Result<()> {
        let mut all = fresh.prepare("SELECT name, rootpage FROM sqlite_schema")?;
        for object in all.query_map([], |row| row.try_into())? {
            let (name, root): (String, PageNumber) = object?;
            self.roots.entry(name).or_insert(root);
        }
        Ok(())
    }

    fn root(&self, name: &str) -> PageNumber {
        self.roots.get(name).copied().unwrap_or_default()
    }

    pub fn index<T>(&self, name: &str, read: impl Fn(&[Value]) -> Option<T>) -> Found<T> {
        self.reader.entries(self.root(name), read)
    }

    /// Copies every row that can be read into a new database of the same version.
    /// A page that may be outdated gives only the rows that `is_current`, by table and rowid.
    pub fn copy_rows(
        &self,
        to: &Connection,
        is_current: impl Fn(&str, i64) -> bool,
    ) -> Result<HashMap<String, Haul>, StoreError> {
        let free = self.reader.pages.freelist();
        let tables = TableSchema::all(to)?;
        let mut hauls = vec![Haul::default(); tables.len()];
        for (page, (standing, owner)) in self.leaves(&tables, &free, &mut hauls) {
            let rows = self.reader.rows(page);
            let likeliest = (tables.iter().enumerate()).filter_map(|(index, table)| {
                let mut fitting = rows.iter().flatten().filter(|row| table.fits(row));
                let likelihood = table.likelihood(fitting.next()?);
                Some((fitting.count(), owner == Some(index), likelihood, index))
            });
            let Some(index) = likeliest.max().map(|(.., index)| index).or(owner) else { continue };
            let (table, haul) = (&tables[index], &mut hauls[index]);
            let is_outdated = match standing {
                Standing::InOrder | Standing::OutOfOrder => false,
                // A whole tree lacks no page, so this one fell off the list of free pages.
                Standing::Orphan => haul.is_tree_whole && !free.is_whole,
                Standing::Freed => owner != Some(index),
            };
            if is_outdated || table.is_sqlites() {
                continue;
            }
            let is_sure = standing < Standing::Orphan;
            for row in rows {
                let row = row.filter(|row| is_sure || is_current(&table.name, row.rowid));
                // The first takes the place of the row that a migration starts a table with.
                let is_saved = match row.filter(|row| table.fits(row)) {
                    Some(row) => table.insert(to, row, haul.saved == 0)?,
                    None => false,
                };
                haul.saved += usize::from(is_saved);
                haul.spoilt += usize::from(!is_saved && is_sure);
            }
        }
        let ours = tables.into_iter().zip(hauls).filter(|(table, _)| !table.is_sqlites());
        Ok(ours.map(|(table, haul)| (table.name, haul)).collect())
    }

    /// Every page that may hold rows, the most trusted first.
    fn leaves(
        &self,
        tables: &[TableSchema],
        free: &Freelist,
        hauls: &mut [Haul],
    ) -> Vec<(PageNumber, Claim)> {
        let mut claims = BTreeMap::<PageNumber, Claim>::new();
        for (index, table) in tables.iter().enumerate() {
            let tree = self.reader.leaves(self.root(&table.name));
            hauls[index].is_tree_whole = tree.is_whole;
            for leaf in tree.items {
                let standing = match leaf.is_in_order {
                    _ if free.is_whole && free.pages.contains(&leaf.page) => Standing::Freed,
                    true => Standing::InOrder,
                    false => Standing::OutOfOrder,
                };
                let claim = (standing, Some(index));
                claims.entry(leaf.page).and_modify(|it| *it = claim.min(*it)).or_insert(claim);
            }
        }
        for number in (1..=self.reader.pages.count).filter(|it| !free.pages.contains(it)) {
            if self.reader.page(number).is_some_and(|page| page.kind() == TABLE_LEAF) {
                claims.entry(number).or_insert((Standing::Orphan, None));
            }
        }
        let mut claims = Vec::from_iter(claims);
        claims.sort_by_key(|(_, (standing, _))| *standing);
        claims
    }
}
