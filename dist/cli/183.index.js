export const id = 183;
export const ids = [183];
export const modules = {

/***/ 183:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   wait: () => (/* binding */ wait)
/* harmony export */ });
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3354);
/* harmony import */ var _termination_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8990);


/** Waits until AWS says that the clusters are gone. It changes nothing. */
function wait(options, host) {
    const { clusters } = options;
    return (0,_session_js__WEBPACK_IMPORTED_MODULE_0__/* .inSession */ .C)('wait', options, host, async (session) => {
        if (clusters.length === 0)
            return 'nothing-to-do';
        await session.journal.run((0,_termination_js__WEBPACK_IMPORTED_MODULE_1__/* .terminationTask */ .I)(clusters, session));
        return 'done';
    });
}


/***/ })

};
