//! State that higher layers keep on an object, one value per type.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Debug, Default)]
pub struct Extensions(RefCell<Vec<Rc<dyn Any>>>);

impl Extensions {
    #[inline]
    pub fn get<T: 'static>(&self) -> Option<Rc<T>> {
        self.0.borrow().iter().find_map(|value| value.clone().downcast().ok())
    }

    #[inline]
    pub fn get_or_insert_with<T: 'static>(&self, make: impl FnOnce() -> T) -> Rc<T> {
        self.get().unwrap_or_else(|| {
            let value = Rc::new(make());
            self.insert(value.clone());
            value
        })
    }

    pub fn insert<T: 'static>(&self, value: Rc<T>) {
        self.remove::<T>();
        self.0.borrow_mut().push(value);
    }

    pub fn remove<T: 'static>(&self) -> Option<Rc<T>> {
        let mut values = self.0.borrow_mut();
        let position = values.iter().position(|value| value.is::<T>())?;
        values.remove(position).downcast().ok()
    }
}
