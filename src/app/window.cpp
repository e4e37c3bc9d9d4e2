#include "app/window.hpp"

#include <span>
#include <utility>

#include "game/ticks.hpp"
#include "view/canvas.hpp"

namespace pushdown {
namespace {

[[noreturn]] void fail(const std::string& job) {
    throw std::runtime_error{"cannot " + job + ": " + SDL_GetError()};
}

Point opening_size() {
    constexpr int usual_scale = 3;
    SDL_Rect room{0, 0, screen_size.x * usual_scale, screen_size.y * usual_scale};
    SDL_GetDisplayUsableBounds(0, &room);
    const int scale = std::min(usual_scale, fitted({room.w, room.h}).width / screen_size.x);
    return {screen_size.x * scale, screen_size.y * scale};
}

/// With no graphics card, SDL's own stretch would be two fifths of all the game's work: it works
/// out each pixel, where a whole number lets rows be copied.
void enlarge(const Image& canvas, int scale, Pixel* to, std::ptrdiff_t pitch) {
    constexpr int burst = 4;  // One vector store. What spills over is written over later.
    const std::ptrdiff_t width = std::ptrdiff_t{canvas.width} * scale;
    std::vector<Pixel> row(width + burst);
    for (auto from = canvas.pixels.begin(); from != canvas.pixels.end(); from += canvas.width) {
        for (int done = (scale - 1) / burst * burst; done >= 0; done -= burst) {
            Pixel* at = &row[done];
            for (const Pixel pixel : std::span{from, from + canvas.width}) {
                std::fill_n(at, burst, pixel);
                at += scale;
            }
        }
        for (int copy = 0; copy < scale; ++copy, to += pitch) std::copy_n(row.begin(), width, to);
    }
}

Uint32 fullscreen_flag(bool fullscreen) {
    return fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
}

}  // namespace

Video::Video() {
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    // The game takes no composed text, and X11 would spend 10 ms on reading the table of it.
    SDL_setenv("XCOMPOSEFILE", "/dev/null", 0);
    const std::string advice = "; to run the game with no window, use `pushdown sim`";
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        throw std::runtime_error{"no display (" + std::string{SDL_GetError()} + ")" + advice};

    // With no display SDL quietly picks a driver that shows nothing.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if ((driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        throw std::runtime_error{"no display" + advice};
    }
    SDL_StopTextInput();  // Or an input method would swallow keys.
}

Video::~Video() {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Rect fitted(Point room) {
    const int scale = std::max(1, std::min(room.x / screen_size.x, room.y / screen_size.y));
    const Point size{screen_size.x * scale, screen_size.y * scale};
    return {(room.x - size.x) / 2, (room.y - size.y) / 2, size.x, size.y};
}

Window::Window(const Image& icon, bool fullscreen) : fullscreen_(fullscreen) {
    const Point size = opening_size();
    window_.reset(SDL_CreateWindow(
        "Pushdown", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | fullscreen_flag(fullscreen)));
    if (!window_) fail("open a window");
    SDL_SetWindowMinimumSize(handle(), screen_size.x, screen_size.y);
    renderer_.reset(SDL_CreateRenderer(handle(), -1, SDL_RENDERER_PRESENTVSYNC));
    if (!renderer_) fail("draw in the window");
    // SDL may have made the window anew for each renderer that it tried, which is no loss of focus.
    SDL_FlushEvent(SDL_WINDOWEVENT);

    std::vector<Pixel> pixels = icon.pixels;
    const std::unique_ptr<SDL_Surface, Destroy<SDL_FreeSurface>> surface{
        SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), icon.width, icon.height, 32,
                                           icon.width * 4, SDL_PIXELFORMAT_ARGB8888)};
    SDL_SetWindowIcon(handle(), surface.get());
}

void Window::feed(const SDL_Event& event) {
    if (event.type == SDL_RENDER_DEVICE_RESET) texture_.reset();
}

void Window::set_fullscreen(bool fullscreen) {
    if (std::exchange(fullscreen_, fullscreen) != fullscreen)
        SDL_SetWindowFullscreen(handle(), fullscreen_flag(fullscreen));
}

bool Window::minimised() const {
    return (SDL_GetWindowFlags(handle()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

Point Window::size() const {
    Point size;
    SDL_GetRendererOutputSize(renderer(), &size.x, &size.y);
    return size;
}

double Window::density() const {
    int units = 0;
    SDL_GetWindowSize(handle(), &units, nullptr);
    return 1.0 * std::max(1, size().x) / std::max(1, units);
}

double Window::frames_per_second() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle()), &mode);
    // Displays round their rate down. Aiming just over it leaves the pace to vsync, if that works.
    return mode.refresh_rate > 0 ? mode.refresh_rate + 1 : ticks_per_second;
}

SDL_Surface* Window::software_screen() const {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer(), &info);
    if ((info.flags & SDL_RENDERER_SOFTWARE) == 0) return nullptr;
    SDL_RenderFlush(renderer());
    SDL_Surface* screen = SDL_GetWindowSurface(handle());
    return screen != nullptr && screen->format->format == SDL_PIXELFORMAT_RGB888 ? screen : nullptr;
}

void Window::draw(const Image& canvas, Rect place) {
    if (Point{place.width, place.height} != size()) {
        SDL_SetRenderDrawColor(renderer(), 0, 0, 0, 255);
        SDL_RenderClear(renderer());
    }
    if (SDL_Surface* screen = software_screen(); screen != nullptr &&
                                                 place.fits_in({screen->w, screen->h}) &&
                                                 place.width % canvas.width == 0) {
        const std::ptrdiff_t pitch = screen->pitch / 4;
        enlarge(canvas, place.width / canvas.width,
                static_cast<Pixel*>(screen->pixels) + place.y * pitch + place.x, pitch);
        return;
    }

    if (!texture_) {
        texture_.reset(SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_RGB888,
                                         SDL_TEXTUREACCESS_STREAMING, canvas.width, canvas.height));
        if (!texture_) return;  // The device is still lost; the next frame tries again.
        SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
    }
    SDL_UpdateTexture(texture_.get(), nullptr, canvas.pixels.data(), canvas.width * 4);
    const SDL_Rect area{place.x, place.y, place.width, place.height};
    SDL_RenderCopy(renderer(), texture_.get(), nullptr, &area);
}

void Window::present() const {
    SDL_RenderPresent(renderer());
}

}  // namespace pushdown
