//! `huarong train`: stochastic gradient descent for the neural agent's weights.
//!
//! It runs on one thread and uses only arithmetic that IEEE 754 defines exactly, so that a seed
//! gives the same bytes on any machine.

use std::path::PathBuf;

use huarong_core::runner::network::{HIDDEN, INPUTS, NETWORKS, Weight};

use super::examples::{self, Choice, Random};
use crate::Status;
use crate::output::{Output, Printable, counted, print, write_file};

/// The learning rate at the start. It falls evenly to 0.
const FIRST_RATE: f32 = 0.002;
/// The error beyond which an example pulls no harder, so that rare deaths do not drown the rest.
const LARGEST_ERROR: f32 = 4.0;
/// The steps of a [`Weight`] in 1.
const STEPS: f32 = (1 << Weight::FRAC_NBITS) as f32;
const LARGEST_WEIGHT: f32 = i8::MAX as f32 / STEPS;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the weights. The defaults give those that are built in
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The same seed gives the same weights
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many situations to learn from
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(1..))]
    examples: u32,
}

type Row = [f32; HIDDEN];

/// A row for each input, and then the output's.
struct Network([Row; INPUTS + 1]);

impl Network {
    fn new(random: &mut Random) -> Self {
        let mut small = |_| (random.below(2001) as f32 - 1000.0) / 4000.0;
        Self(std::array::from_fn(|_| std::array::from_fn(&mut small)))
    }

    fn hidden(&self, choice: &Choice) -> Row {
        let mut sums = [0.0; HIDDEN];
        for &input in &choice.inputs {
            sums.iter_mut().zip(&self.0[input]).for_each(|(sum, weight)| *sum += weight);
        }
        sums.map(|sum: f32| sum.max(0.0))
    }

    fn output(&self, hidden: &Row) -> f32 {
        hidden.iter().zip(&self.0[INPUTS]).map(|(unit, weight)| unit * weight).sum()
    }

    /// Lowers the output for a choice, in proportion to `step`.
    fn descend(&mut self, choice: &Choice, hidden: &Row, step: f32) {
        let slopes: Row =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { self.0[INPUTS][unit] } else { 0.0 });
        let rows = choice.inputs.iter().map(|&input| (input, &slopes));
        for (row, slopes) in rows.chain([(INPUTS, hidden)]) {
            for (weight, slope) in self.0[row].iter_mut().zip(slopes) {
                *weight = (*weight - step * slope).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            }
        }
    }
}

/// Only the differences between choices decide an action, so the error that they share is ignored.
fn learn(networks: &mut [Network], choices: &[Choice], rate: f32) {
    let guess = |choice: &Choice| {
        let network = &networks[choice.network];
        let hidden = network.hidden(choice);
        (hidden, network.output(&hidden) - choice.gain)
    };
    let guesses: Vec<(Row, f32)> = choices.iter().map(guess).collect();
    let shared = guesses.iter().map(|guess| guess.1).sum::<f32>() / guesses.len() as f32;
    for (choice, (hidden, error)) in choices.iter().zip(&guesses) {
        let error = (error - shared).clamp(-LARGEST_ERROR, LARGEST_ERROR);
        networks[choice.network].descend(choice, hidden, rate * error);
    }
}

/// Rounds half away from zero, without the maths library.
fn to_byte(weight: f32) -> u8 {
    (weight * STEPS + 0.5_f32.copysign(weight)) as i8 as u8
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let mut random = Random(args.seed);
    let mut networks: Vec<Network> = (0..NETWORKS).map(|_| Network::new(&mut random)).collect();
    let mut progress = Output::new(args.examples as usize);
    for left in (1..=args.examples).rev() {
        let rate = FIRST_RATE * left as f32 / args.examples as f32;
        learn(&mut networks, &examples::draw(&mut random), rate);
        progress.part(b"")?;
    }
    progress.finish()?;
    let weights = networks.iter().flat_map(|network| network.0.as_flattened());
    let bytes: Vec<u8> = weights.map(|&weight| to_byte(weight)).collect();
    write_file(&args.out, &bytes)?;
    let name = Printable(args.out.display());
    print(format!("wrote {} to {name}\n", counted(bytes.len(), "weight")))?;
    Ok(Status::Answered)
}
