//! Carries news from an event listener to the one task that waits for it.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    future::poll_fn,
    pin::pin,
    task::{Poll, Waker},
    thread::LocalKey,
};

use futures_util::future::select;

pub struct Inbox<T> {
    items: RefCell<VecDeque<T>>,
    waiter: Cell<Option<Waker>>,
}

impl<T> Inbox<T> {
    pub const fn new() -> Self {
        Self { items: RefCell::new(VecDeque::new()), waiter: Cell::new(None) }
    }

    pub fn put(&self, item: T) {
        self.items.borrow_mut().push_back(item);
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
            inbox.items.borrow_mut().pop_front().map_or(Poll::Pending, Poll::Ready)
        })
    })
    .await
}

/// The outcome of whichever ends first, or of `one` if both have. The other is dropped.
pub async fn first<T>(one: impl Future<Output = T>, other: impl Future<Output = T>) -> T {
    select(pin!(one), pin!(other)).await.factor_first().0
}
