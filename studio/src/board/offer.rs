//! A rig that came in a link, and the links that hand a rig out.

use dotcade_flash::rig::{Rig, link};
use dotcade_share::game_list;

use super::Board;
use crate::{
    Studio,
    message::{Panel, ToPlayer},
    sentence,
};

/// It waits for a yes or a no, and until then nothing is uploaded. Or why it does not open.
pub type Offer = Result<Rig, String>;

impl Board {
    /// Takes the rig in a link, if there is one that is not in use already.
    pub(super) fn offer_rig_in(&mut self, text: &str) {
        if let Some(found) = link::find(text) {
            let is_news = !found.as_ref().is_ok_and(|rig| self.rigs.is_using(rig));
            self.offer = is_news.then(|| found.map_err(|reason| sentence(&reason)));
        }
    }

    /// What the visitor has to answer before there is any firmware.
    pub fn question(&self) -> Option<&'static str> {
        match self.offer {
            Some(Ok(_)) => Some("First say whether the link's rig is the one on your desk."),
            _ if !self.rigs.is_known() => Some("First choose what is on your desk."),
            _ => None,
        }
    }
}

impl Studio {
    /// Tells whether `text` is a link with a rig, which the Board panel then shows.
    pub(crate) fn offer_pasted_rig(&mut self, text: &str) -> bool {
        let has_rig = text.split_whitespace().count() == 1 && link::find(text).is_some();
        if has_rig {
            self.board.offer_rig_in(text);
            self.tell(ToPlayer::Open(Panel::Board));
        }
        has_rig
    }

    /// The link to `site` that offers the rig in use, and opens the board's games if it `has_games`.
    pub fn rig_link(&self, site: &str, has_games: bool) -> Option<String> {
        let job =
            Some(self.job()).filter(|job| self.board.rigs.is_known() && job.rig.check().is_ok())?;
        let url = if has_games { game_list::url(site, &job.games).ok()? } else { site.into() };
        Some(link::add(&job.rig, &url))
    }
}
