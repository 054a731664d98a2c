//! Codes that hold any bytes, as only someone who tampers with them could make.

use dotcade_core::records::checksum;

const BASE_62: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// The code for `bytes`, with the checksum that lets them through.
pub fn seal(bytes: &[u8]) -> String {
    base_x::encode(BASE_62, &[bytes, &checksum(bytes).to_le_bytes()].concat())
}

/// The reverse of [`seal`].
pub fn unseal(code: &str) -> Vec<u8> {
    base_x::decode(BASE_62, code).unwrap().split_last_chunk::<4>().unwrap().0.to_vec()
}
