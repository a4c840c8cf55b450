use super::expression::{Expression, Operator};
use super::solver::Solver;
use super::{HIGHEST, MAX_NUMBERS, Values};
use arrayvec::ArrayVec;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

/// Each side has one piece of each number, so a number is crossed twice at most.
const BASE: u16 = 3;
const PLACES: [u16; HIGHEST as usize + 1] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683];
const MULTISETS: usize = (BASE as usize).pow(PLACES.len() as u32);

/// Up to this many numbers go straight to the exhaustive solver. More of them make every value so
/// easily that working in one or two numbers at a time nearly always does.
const SOLVED_OUTRIGHT: usize = 5;

/// [`Numbers::values`], filled as they are first asked for. Threads that race write the same thing.
static REMEMBERED: [AtomicU16; MULTISETS] = [const { AtomicU16::new(0) }; MULTISETS];
const KNOWN: u16 = 1 << 15;

/// The numbers on some pieces, in no order: a count from 0 to 2 for each of 0–9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbers(u16);

/// Some numbers, and a value that they make.
type Operand = (Numbers, u8);

impl Numbers {
    /// None unless these are at most nine numbers from 0 to 9, with none more than twice.
    pub fn new(numbers: &[u8]) -> Option<Numbers> {
        let add = |all: Numbers, &number: &u8| {
            (number <= HIGHEST && all.count(number) < BASE - 1).then(|| all.with(number))
        };
        numbers.iter().try_fold(Numbers::default(), add).filter(|_| numbers.len() <= MAX_NUMBERS)
    }

    /// Adds the number of one more piece on the board.
    #[inline]
    pub(crate) fn with(self, number: u8) -> Numbers {
        Numbers(self.0 + PLACES[usize::from(number)])
    }

    /// Which of 0–9 the numbers make. After the first time this is one table look-up.
    #[inline]
    pub fn values(self) -> Values {
        match REMEMBERED[usize::from(self.0)].load(Relaxed) {
            0 => self.find_values(),
            entry => Values(entry & !KNOWN),
        }
    }

    /// A simple expression that makes the value, such as `3 × 4 − 5`.
    pub fn expression(self, value: u8) -> Option<String> {
        self.find_expression(value).map(|expression| expression.to_string())
    }

    #[cold]
    fn find_values(self) -> Values {
        let numbers = self.to_list();
        let all_come_easily = numbers.len() >= SOLVED_OUTRIGHT
            && Values::ALL.iter().all(|value| self.easy_last_step(value).is_some());
        let values = if all_come_easily { Values::ALL } else { Solver::new(&numbers).values() };
        REMEMBERED[usize::from(self.0)].store(values.0 | KNOWN, Relaxed);
        values
    }

    fn find_expression(self, value: u8) -> Option<Expression> {
        if !self.values().contains(value) {
            return None;
        }
        let numbers = self.to_list();
        if numbers.len() > SOLVED_OUTRIGHT
            && let Some((left, operator, right)) = self.easy_last_step(value)
        {
            let [left, right] = [left, right].map(|(part, value)| part.find_expression(value));
            return Some(Expression::step(left?, operator, right?));
        }
        Solver::new(&numbers).expression(value)
    }

    /// A last step that reaches `value` from two values of 0 to 9: one made by one or two of the
    /// numbers, the other by the rest. Pairs come first, as they shrink the problem faster.
    fn easy_last_step(self, value: u8) -> Option<(Operand, Operator, Operand)> {
        let numbers = self.to_list();
        let singles = numbers.iter().map(|number| Numbers::default().with(*number));
        let pairs = (singles.clone().enumerate())
            .flat_map(|(index, one)| numbers[..index].iter().map(move |other| one.with(*other)));
        pairs.chain(singles).find_map(|part| {
            let rest = Numbers(self.0 - part.0);
            Operator::ALL.into_iter().find_map(|operator| {
                part.values().iter().find_map(|right| {
                    let fits = |left: &u8| {
                        operator.apply((*left).into(), right.into()) == Some(value.into())
                    };
                    let left = rest.values().iter().find(fits)?;
                    Some(((rest, left), operator, (part, right)))
                })
            })
        })
    }

    fn count(self, number: u8) -> u16 {
        self.0 / PLACES[usize::from(number)] % BASE
    }

    /// Lowest first.
    fn to_list(self) -> ArrayVec<u8, MAX_NUMBERS> {
        let copies = |number| std::iter::repeat_n(number, self.count(number).into());
        (0..=HIGHEST).flat_map(copies).collect()
    }
}
