//! Carries news from an event listener to the one task that waits for it.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    future::poll_fn,
    task::{Poll, Waker},
};

pub struct Inbox<T> {
    items: RefCell<VecDeque<T>>,
    waiter: Cell<Option<Waker>>,
}

impl<T> Default for Inbox<T> {
    fn default() -> Self {
        Self { items: RefCell::default(), waiter: Cell::default() }
    }
}

impl<T> Inbox<T> {
    pub fn put(&self, item: T) {
        self.items.borrow_mut().push_back(item);
        self.waiter.take().inspect(Waker::wake_by_ref);
    }

    pub fn clear(&self) {
        self.items.borrow_mut().clear();
    }

    /// The oldest item. Giving up the wait loses none.
    pub async fn next(&self) -> T {
        poll_fn(|context| {
            self.waiter.set(Some(context.waker().clone()));
            self.items.borrow_mut().pop_front().map_or(Poll::Pending, Poll::Ready)
        })
        .await
    }
}
