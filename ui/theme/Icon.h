#pragma once

namespace recondesk::ui {

/// Lucide's names and code points. resources/icons/README.md says how to add one.
enum class Icon : char16_t {
    ArrowLeft = 0xE048,
    Banknote = 0xE052,
    CalendarClock = 0xE304,
    CalendarDays = 0xE2B9,
    Check = 0xE06C,
    ChevronDown = 0xE06D,
    ChevronRight = 0xE06F,
    ChevronUp = 0xE070,
    CircleAlert = 0xE077,
    CircleCheck = 0xE226,
    CircleDashed = 0xE4B0,
    CircleDot = 0xE345,
    CircleSlash = 0xE402,
    Clock = 0xE087,
    Copy = 0xE09E,
    Download = 0xE0B2,
    FileText = 0xE0CC,
    FolderOpen = 0xE247,
    Hourglass = 0xE296,
    Inbox = 0xE0F7,
    Info = 0xE0F9,
    Keyboard = 0xE284,
    Languages = 0xE0FE,
    Layers = 0xE529,
    LogOut = 0xE10E,
    Play = 0xE13C,
    Plus = 0xE13D,
    Replace = 0xE3DB,
    Scale = 0xE212,
    Search = 0xE151,
    SunMoon = 0xE2B2,
    Tag = 0xE17F,
    TriangleAlert = 0xE193,
    Unlink = 0xE19C,
    Upload = 0xE19E,
    User = 0xE19F,
    Users = 0xE1A4,
    X = 0xE1B2,
};

} // namespace recondesk::ui
