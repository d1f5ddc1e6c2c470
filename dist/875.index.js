export const id = 875;
export const ids = [875];
export const modules = {

/***/ 7875:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   acceptedIds: () => (/* binding */ acceptedIds)
/* harmony export */ });
/* harmony import */ var markdown_it__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5251);

const COMMAND = /^\/emr-guard +accept +([0-9a-f]{32})$/i;
/** HTML that quotes, hides or strikes what follows. Where it ends is a browser's business, so nothing after it counts. */
const QUOTING_HTML = /<(blockquote|q|pre|code|details|del|s|strike)\b|<!--(?![^]*-->)/i;
/** The ids that a comment accepts: those on a line of their own, in the author's own voice. */
function acceptedIds(body) {
    const ids = [];
    const tokens = new markdown_it__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A({ html: true }).parse(body, {});
    for (const [index, token] of tokens.entries()) {
        const pieces = token.children ?? [token];
        if (pieces.some(({ type, content }) => type.startsWith('html') && QUOTING_HTML.test(content)))
            break;
        if (token.level !== 1 || tokens[index - 1]?.type !== 'paragraph_open')
            continue;
        ids.push(...plainLines(pieces).flatMap((line) => COMMAND.exec(line.trim())?.[1]?.toLowerCase() ?? []));
    }
    return ids;
}
/** Any markup spoils its line. */
function plainLines(pieces) {
    const plain = ({ type, level, content }) => (type === 'text' && level === 0 ? content : '\0');
    return pieces
        .map((piece) => (piece.type.endsWith('break') ? '\n' : plain(piece)))
        .join('')
        .split('\n');
}


/***/ })

};
