;; A WASM-4 cart about as busy as Space Race: a ship to steer, and a block that falls on it.
(module
  (import "env" "memory" (memory 1 1))
  (import "env" "rect" (func $rect (param i32 i32 i32 i32)))
  (global $ship (mut i32) (i32.const 72))
  (global $fallen (mut i32) (i32.const 0))
  (func (export "update")
    ;; The first gamepad is the byte at 0x16, with left in bit 4 and right in bit 5.
    (if (i32.and (i32.load8_u (i32.const 0x16)) (i32.const 16))
      (then (global.set $ship (i32.const 24))))
    (if (i32.and (i32.load8_u (i32.const 0x16)) (i32.const 32))
      (then (global.set $ship (i32.const 120))))
    (global.set $fallen (i32.rem_u (i32.add (global.get $fallen) (i32.const 1)) (i32.const 160)))
    (call $rect (i32.const 72) (global.get $fallen) (i32.const 16) (i32.const 16))
    (call $rect (global.get $ship) (i32.const 136) (i32.const 16) (i32.const 16))))
