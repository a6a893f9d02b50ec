//! How each expanded state was reached, in one word, so that old layers can be forgotten.

use bytemuck::{Pod, Zeroable};

use crate::conquest::MAX_CITIES;
use crate::conquest::plan::Order;
use crate::search::Full;

const CITIES: u32 = MAX_CITIES as u32;

/// A city, and the place in the trail of the step before.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Step(u32);

impl Step {
    /// Comes before the first siege.
    pub const START: Self = Self(u32::MAX);

    pub fn new(before: u32, city: u8) -> Self {
        Self(before * CITIES + u32::from(city))
    }
}

pub struct Trail<'b> {
    steps: &'b mut [Step],
    len: usize,
}

impl<'b> Trail<'b> {
    pub fn new(words: &'b mut [u32]) -> Self {
        let capacity = words.len().min((Step::START.0 / CITIES) as usize);
        Self { steps: bytemuck::must_cast_slice_mut(&mut words[..capacity]), len: 0 }
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Returns the step's place.
    pub fn push(&mut self, step: Step) -> Result<u32, Full> {
        *self.steps.get_mut(self.len).ok_or(Full)? = step;
        self.len += 1;
        Ok(self.len as u32 - 1)
    }

    /// The cities from the start to this step.
    pub fn order(&self, last: Step) -> Order {
        let before = |step: &Step| self.steps.get((step.0 / CITIES) as usize).copied();
        let steps = core::iter::successors(Some(last), before);
        let cities =
            steps.take_while(|&step| step != Step::START).map(|step| (step.0 % CITIES) as u8);
        let mut order: Order = cities.take(MAX_CITIES).collect();
        order.reverse();
        order
    }

    pub fn words_in_use(&self) -> usize {
        self.len
    }
}
