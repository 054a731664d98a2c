//! Carries news from an event listener to the one task that waits for it.

use std::{
    cell::{Cell, RefCell},
    future::poll_fn,
    task::{Poll, Waker},
    thread::LocalKey,
};

pub struct Inbox<T> {
    items: RefCell<Vec<T>>,
    waiter: Cell<Option<Waker>>,
}

impl<T> Inbox<T> {
    pub const fn new() -> Self {
        Self { items: RefCell::new(Vec::new()), waiter: Cell::new(None) }
    }

    pub fn put(&self, item: T) {
        self.items.borrow_mut().push(item);
        self.waiter.take().inspect(Waker::wake_by_ref);
    }

    pub fn clear(&self) {
        self.items.borrow_mut().clear();
    }
}

/// The oldest item. Giving up the wait loses none.
pub async fn next<T>(inbox: &'static LocalKey<Inbox<T>>) -> T {
    poll_fn(|context| {
        inbox.with(|inbox| {
            inbox.waiter.set(Some(context.waker().clone()));
            let mut items = inbox.items.borrow_mut();
            if items.is_empty() { Poll::Pending } else { Poll::Ready(items.remove(0)) }
        })
    })
    .await
}
