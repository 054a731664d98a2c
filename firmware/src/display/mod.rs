//! The one display driver in this image. Each sends only what differs from the picture on show.

cfg_select! {
    feature = "nokia" => {
        mod pcd8544;
        pub use pcd8544::Display;
    }
    feature = "i2c" => {
        mod backpack;
        mod hd44780;
        use backpack::Bus;
        pub use hd44780::Display;
    }
    _ => {
        mod hd44780;
        mod parallel;
        pub use hd44780::Display;
        use parallel::Bus;
    }
}
