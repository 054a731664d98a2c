//! Waiting, but not for ever.

use std::{pin::pin, time::Duration};

use dotcade_web::timer::{self, Timer};
use futures_util::future::select;
use js_sys::Promise;

pub fn now() -> Duration {
    Duration::from_micros((timer::now() * 1000.0) as u64)
}

pub async fn sleep(time: Duration) {
    let ms = time.as_secs_f64() * 1000.0;
    _ = Promise::new(&mut |ring, _| Timer::calling(ring).set(ms)).await;
}

/// The outcome of whichever ends first, or of `one` if both have. The other is dropped.
pub async fn first<T>(one: impl Future<Output = T>, other: impl Future<Output = T>) -> T {
    select(pin!(one), pin!(other)).await.factor_first().0
}

/// The outcome of `work`, unless `time` runs out first.
pub async fn within<T>(time: Duration, work: impl Future<Output = T>) -> Option<T> {
    let late = async {
        sleep(time).await;
        None
    };
    first(async { Some(work.await) }, late).await
}
