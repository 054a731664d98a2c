//! The instructions. Each is four bytes: the operation with its [`Mode`], and then `a`, `b` and `c`.
//!
//! `a` and `b` are slots unless it says otherwise. A pair is a slot and the next, which hold a fraction.

/// What `c` is. It takes the top two bits of the first byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// A slot, or a pair.
    Slot = 0x00,
    /// A slot with a whole number, where a pair is wanted.
    Widened = 0x40,
    /// A number from -128 to 127.
    Small = 0x80,
    /// A place in the pool, counted in words.
    Pooled = 0xc0,
}

/// Declares an enum whose cases are numbered from 0, and the way back from a number.
macro_rules! numbered {
    ($(#[$doc:meta])* $name:ident { $($(#[$case_doc:meta])* $case:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name { $($(#[$case_doc])* $case,)* }

        impl $name {
            /// The case with this number, or else the first.
            #[inline(always)]
            pub const fn from_byte(byte: u8) -> Self {
                match byte {
                    $(_ if byte == Self::$case as u8 => Self::$case,)*
                    _ => const { [$(Self::$case),*][0] },
                }
            }
        }
    };
}

numbered! {
    /// An operation. The quick ones come first, in groups that a board tells apart by one comparison.
    Op {
        /// If `b + 1 < c`, adds that 1 and goes `a` instructions on or back.
        Count,
        /// Goes as far if `b < c`. In these seven, the low bits ask for less, the same and greater.
        IfLess,
        /// The same if `b == c`.
        IfEqual,
        /// The same if `b <= c`.
        IfNotGreater,
        /// The same if `b > c`.
        IfGreater,
        /// The same if `b != c`.
        IfUnequal,
        /// The same if `b >= c`.
        IfNotLess,
        /// Goes as far in any case.
        Jump,
        /// `a = b + c`
        Add,
        /// `a = b - c`
        Subtract,
        /// `a = b & c`
        And,
        /// `a = c`
        Copy,
        /// `a = b`, and the next slot takes `c`.
        CopyTwo,
        /// The same, where `b` is itself a number from -128 to 127.
        LoadTwo,
        /// `a` is the bytes `b` and `c`.
        Load,
        /// Calls the address `c`, with a frame that starts `a` slots into this one. Its first slot
        /// takes the way back and then the result. The arguments follow, up to the slot `b`.
        Call,
        /// Returns `c`. Any more words of the result are in the slots after the frame's first.
        Return,
        /// `a` is the bytes in `b`, halved `c` times.
        Length,
        /// `a = b[c]`, in words. A negative index counts from the end.
        Get,
        /// As `Get`, for a pair.
        GetPair,
        /// `b[c] = a`
        Set,
        /// As `Set`, for a pair.
        SetPair,
        /// As `Set`, in bytes.
        SetByte,
        /// As `Get`, in bytes.
        GetByte,
        /// As `Copy`, for pairs.
        CopyPair,
        /// `a` is -1, 0 or 1 as the pair `b` is less than `c`, the same, or greater.
        ComparePair,
        /// As `Add`, for pairs.
        AddPair,
        /// As `Subtract`, for pairs.
        SubtractPair,
        /// `a = b * c`, for pairs.
        MultiplyPair,
        /// `a = b / c`, for pairs.
        DividePair,
        /// Adds a frame's share of the pair at the word `c` of the actor `b` to the one at the word `a`.
        Glide,
        /// The same, where the word `c` is a whole number.
        GlideWhole,
        /// `a = b * c`
        Multiply,
        /// `a = b // c`
        FloorDivide,
        /// `a = b % c`
        Remainder,
        /// `a = b | c`
        Or,
        /// `a = b ^ c`
        Xor,
        /// `a = b >> c`
        ShiftRight,
        /// `a` is the first actor that touches `b` and has the picture `c`.
        Touching,
        /// `a` is 1 if the actors `b` and `c` overlap, and 0 if not.
        Overlap,
        /// `a` is the number of the first tile under the actor `b` whose kind has its bit in `c`, or -1.
        TileUnder,
        /// The same among all the tiles from the number `b` on.
        NextTile,
        /// Widens the map and sets its rows to suit the text `b`, and fills in as much as it has room
        /// for. The list `c` has each kind's letter. It stops at one that is not there, which is `a`.
        ReadMap,
        /// `a` is a new object of `c` bytes of zero. No slot above `b` is in use, not even `a`.
        New,
        /// Gives the object `a` `c` more bytes of zero at its byte `b`, or takes that many away.
        /// No slot above `a` is in use afterwards.
        Resize,
        /// `a` is a number from 0 up to, but not including, `c`, which has no sign.
        Random,
        /// Goes to the address that is the bytes `b` and `c`.
        Leap,
        /// Hands `c` to the host with the [`Signal`] `a`.
        Signal,
        /// Stops for the [`Cause`] `a` if `b` is zero.
        Require,
        /// Stops for the [`Cause`] `a`.
        Stop,
    }
}

numbered! {
    /// Why a script stopped.
    Cause {
        /// Its bytecode is none that the compiler makes.
        Damaged,
        /// A number left the range of 16 bits.
        TooLarge,
        /// It divided by zero.
        DividedByZero,
        /// An index lay outside its list or text.
        NoSuchItem,
        /// It used `None` as something else.
        IsNone,
        /// It read a name that had no value yet.
        NotAssigned,
        /// Its values do not fit.
        OutOfMemory,
        /// Its calls do not fit.
        TooDeep,
        /// It worked too long without waiting.
        Endless,
        /// It looked for an item that is not there.
        NotFound,
        /// It needed an item of an empty list.
        Empty,
        /// A function was given a number that it cannot work with.
        BadNumber,
        /// It unpacked a list of another length.
        WrongCount,
        /// It took text for a number.
        NotANumber,
        /// Its map has too many kinds of tile, or no such place.
        BadTile,
        /// It played notes that stand nowhere in its text.
        BadTune,
    }
}

numbered! {
    /// What a script tells or asks of its host.
    Signal {
        /// It waits for a frame, a key, or its alarm.
        Wait,
        /// A character for the serial line.
        Print,
        /// A tune to play once.
        Play,
        /// A tune to play again and again, or zero for none.
        Music,
        /// A life was lost, but not the last.
        Hurt,
        /// The run is over, and was won unless the value is zero.
        End,
    }
}
