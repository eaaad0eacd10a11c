//! Where formats keep what they work out once for a run, so that the shared types need no field for any one format.

use std::any::Any;
use std::cell::OnceCell;

/// Holds at most one value of each type. A format keeps its own types here.
#[derive(Default)]
pub struct FormatState {
    first: OnceCell<Box<Entry>>,
}

struct Entry {
    /// A `OnceCell` of the value, so that making one value can ask for another.
    cell: Box<dyn Any>,
    rest: FormatState,
}

impl FormatState {
    pub fn with<T: 'static>(self, value: T) -> Self {
        self.get_or_init(|| value);
        self
    }

    pub fn get_or_init<T: 'static>(&self, make: impl FnOnce() -> T) -> &T {
        let new_entry = || Box::new(Entry { cell: Box::new(OnceCell::<T>::new()), rest: Self::default() });
        let mut entry = self.first.get_or_init(new_entry);
        loop {
            if let Some(cell) = entry.cell.downcast_ref::<OnceCell<T>>() {
                return cell.get_or_init(make);
            }
            entry = entry.rest.first.get_or_init(new_entry);
        }
    }

    pub fn get_or_default<T: Default + 'static>(&self) -> &T {
        self.get_or_init(T::default)
    }
}
