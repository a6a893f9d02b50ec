//! Debounced buttons. The console does the repeating.

use embassy_futures::select::select_array;
use embassy_rp::gpio::{AnyPin, Input, Pin, Pull};
use embassy_rp::{Peri, pac};
use embassy_time::{Duration, Instant};
use heapless::Vec;
use huarong_core::console::{Button, Event};

/// A change counts at once, and the contact is then ignored while it bounces.
const BOUNCE: Duration = Duration::from_millis(15);
const MOST: usize = 9;

struct Contact {
    button: Button,
    input: Input<'static>,
    pin: usize,
    is_down: bool,
    /// Until when it is ignored.
    bouncing: Option<Instant>,
    /// Whether it changed and changed back while the processor was stalled.
    has_missed_change: bool,
}

impl Contact {
    fn event(&self) -> Event {
        if self.is_down { Event::Press(self.button) } else { Event::Release(self.button) }
    }

    fn has_changed(&self) -> bool {
        self.bouncing.is_none_or(|until| Instant::now() >= until)
            && self.input.is_low() != self.is_down
    }

    /// The register in which the hardware notes the pin's edges, and the pin's place in it.
    fn edges(&self) -> (pac::common::Reg<pac::io::regs::Int, pac::common::RW>, usize) {
        (pac::IO_BANK0.intr(self.pin / 8), self.pin % 8)
    }
}

/// The pad and the four buttons, each of which pulls its pin low.
pub struct Buttons(Vec<Contact, MOST>);

impl Buttons {
    /// The pins of up, down, left and right; of A, B, X and Y; and of a second A, if there is one.
    pub fn new(
        pad: [Peri<'static, AnyPin>; 4],
        face: [Peri<'static, AnyPin>; 4],
        second_a: Option<Peri<'static, AnyPin>>,
    ) -> Self {
        let pins = pad.into_iter().chain(face).chain(second_a);
        let contacts =
            pins.zip(Button::ALL.into_iter().chain([Button::A])).map(|(pin, button)| Contact {
                button,
                pin: pin.pin().into(),
                input: Input::new(pin, Pull::Up),
                is_down: false,
                bouncing: None,
                has_missed_change: false,
            });
        Self(contacts.collect())
    }

    pub(crate) fn poll(&mut self, mut handle: impl FnMut(Event)) {
        for contact in &mut self.0 {
            let changes =
                match (contact.has_changed(), core::mem::take(&mut contact.has_missed_change)) {
                    (true, _) => 1,
                    (false, true) => 2,
                    (false, false) => 0,
                };
            contact.bouncing.take_if(|until| Instant::now() >= *until);
            for _ in 0..changes {
                contact.is_down ^= true;
                contact.bouncing = Some(Instant::now() + BOUNCE);
                handle(contact.event());
            }
        }
    }

    pub(crate) fn has_news(&self) -> bool {
        self.0.iter().any(|contact| contact.has_missed_change || contact.has_changed())
    }

    /// Runs something that stops the processor for longer than a tap, and misses no tap.
    pub(crate) fn latched_during<T>(&mut self, stall: impl FnOnce() -> T) -> T {
        for (edges, place) in self.0.iter().map(Contact::edges) {
            edges.write(|edges| edges.set_edge_low(place, true));
        }
        let outcome = stall();
        for contact in self.0.iter_mut().filter(|contact| contact.bouncing.is_none()) {
            let (edges, place) = contact.edges();
            contact.has_missed_change = edges.read().edge_low(place);
        }
        outcome
    }

    /// When a contact next stops bouncing, and has to be looked at again.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.0.iter().filter_map(|contact| contact.bouncing).min()
    }

    /// Ends when a contact that is not bouncing changes.
    pub(crate) async fn changed(&mut self) {
        let mut steady = self.0.iter_mut().filter(|contact| contact.bouncing.is_none());
        let changes: [_; MOST] = core::array::from_fn(|_| change(steady.next()));
        select_array(changes).await;
    }
}

/// Waits for a level and not for an edge, so that a change just before the call is not lost.
async fn change(contact: Option<&mut Contact>) {
    match contact {
        Some(Contact { is_down: true, input, .. }) => input.wait_for_high().await,
        Some(Contact { is_down: false, input, .. }) => input.wait_for_low().await,
        None => core::future::pending().await,
    }
}
