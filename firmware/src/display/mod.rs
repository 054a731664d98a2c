//! The one display driver in this image. Each sends only what differs from the picture on show.

#[cfg(feature = "i2c")]
mod backpack;
#[cfg(any(feature = "parallel", feature = "i2c"))]
mod hd44780;
#[cfg(feature = "parallel")]
mod parallel;
#[cfg(feature = "nokia")]
mod pcd8544;

#[cfg(feature = "i2c")]
use backpack::Bus;
#[cfg(any(feature = "parallel", feature = "i2c"))]
pub use hd44780::Display;
#[cfg(feature = "parallel")]
use parallel::Bus;
#[cfg(feature = "nokia")]
pub use pcd8544::Display;
