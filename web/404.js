// Some mail and chat programs encode the # of a link, once or more, so the host looks for a file
// named after the game. Static hosts answer with 404.html, and this sends the visitor on.

const [, page, query, code] =
  location.pathname.match(/^(.*?)(?:%(?:25)*3F(.*?))?%(?:25)*23(.*)$/i) ?? [];
if (page && code) {
  const mended = { pathname: page, search: query ?? location.search, hash: code };
  location.replace(Object.assign(new URL(location.href), mended));
}
