// Sends a browser that is too old to a page that says so. It must itself run in any browser.

// Safari got the first of these in iOS 15, and Chrome the second after all else that we use.
if (!(window.CSS && CSS.supports("(aspect-ratio: 1) and (translate: 0)")))
  location.replace("/static/site/common/static/too-old.html");
