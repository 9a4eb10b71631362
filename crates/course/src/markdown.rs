//! Lessons as HTML.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

/// Markdown with tables, as HTML that is safe in any page: raw HTML stays text, and a link or a picture leaves only
/// its words.
pub fn to_html(markdown: &str) -> String {
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::Link { .. } | Tag::Image { .. }) | Event::End(TagEnd::Link | TagEnd::Image) => None,
        event => Some(event),
    });
    let mut page = String::new();
    html::push_html(&mut page, events);
    page
}

#[test]
fn markup_stays_text() {
    assert_eq!(to_html("*a* <b> [c](javascript:d) ![e](f)"), "<p><em>a</em> &lt;b&gt; c e</p>\n");
}
