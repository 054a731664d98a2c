//! The build sheet: warnings, diagram, parts and pin table.

use dotcade_flash::{
    rig::{Rig, labels},
    wiring,
};
use dotcade_web::dom::{self, Markup};

use crate::widgets::{emptied, show_if};

/// `rig` must be safe.
pub fn draw(rig: Option<&Rig>) {
    show_if("#sheet", rig.is_some());
    let Some(rig) = rig else { return };
    let circuit = wiring::circuit(rig);
    dom::find("#sheet-title").text(&labels::whole(rig));
    dom::find("#diagram").set_inner_html(&wiring::diagram(rig));

    let warnings = emptied("#warnings");
    wiring::warnings(rig).iter().for_each(|warning| _ = warnings.add("li").text(warning));
    let parts = emptied("#parts ul");
    for (count, part) in wiring::parts(rig) {
        parts.add("li").text(&format!("{count} × {part}"));
    }

    let table = emptied("#pin-table");
    for (part, leads) in circuit {
        let group = table.add("tbody");
        let heading = group.add("tr");
        heading.add("th").text(&rig.sized(part.name()));
        heading.add("th").text("Goes to");
        for lead in leads {
            let row = group.add("tr");
            row.add("td").text(lead.label).add("small").text(lead.also);
            row.add("td").text(&lead.route(rig.board));
        }
    }
}
