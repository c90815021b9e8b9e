#include "render/gl.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include <fmt/core.h>

#include <linepick/model/error.hpp>

namespace linepick::gl {
namespace {

// Returns the left, top, right and bottom.
std::array<GLint, 4> pixel_edges(const Box& region) {
  if (region.empty()) return {};
  return {static_cast<GLint>(region.min.x), static_cast<GLint>(region.min.y),
          static_cast<GLint>(region.max.x), static_cast<GLint>(region.max.y)};
}

}  // namespace

void DataTexture::upload(std::span<const std::byte> bytes, GLint unit) {
  constexpr GLsizei row_length = 2048;  // the widest texture that OpenGL ES 3.0 must allow
  constexpr std::size_t texel_size = 16;
  const auto texels = static_cast<GLsizei>(bytes.size() / texel_size);
  const GLsizei whole_rows = texels / row_length;
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(GL_TEXTURE_2D, texture_.id());
  if (whole_rows >= rows_) {
    rows_ = whole_rows + 1;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, row_length, rows_, 0, GL_RGBA_INTEGER,
                 GL_UNSIGNED_INT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  }
  const auto upload_rows = [&](GLsizei first, GLsizei count, GLsizei width) {
    if (count == 0 || width == 0) return;
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first, width, count, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                    &bytes[static_cast<std::size_t>(first) * row_length * texel_size]);
  };
  upload_rows(0, whole_rows, row_length);
  upload_rows(whole_rows, 1, texels % row_length);
  glActiveTexture(GL_TEXTURE0);
}

ShaderProgram::ShaderProgram(std::string_view vertex, std::string_view fragment,
                             std::initializer_list<std::string_view> defines) {
  std::string preamble = "#version 330 core\n";
  for (const std::string_view define : defines) preamble += fmt::format("#define {}\n", define);
  std::string log(4096, '\0');
  std::string messages;
  for (const auto& [kind, source] : {std::pair<GLenum, std::string_view>{GL_VERTEX_SHADER, vertex},
                                     {GL_FRAGMENT_SHADER, fragment}}) {
    const std::string text = preamble + std::string(source);
    const char* const start = text.c_str();
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &start, nullptr);
    glCompileShader(shader);
    GLsizei size = 0;
    glGetShaderInfoLog(shader, static_cast<GLsizei>(log.size()), &size, log.data());
    messages.append(log, 0, static_cast<std::size_t>(size));
    glAttachShader(id_, shader);
    glDeleteShader(shader);
  }
  glLinkProgram(id_);
  GLint linked = GL_FALSE;
  glGetProgramiv(id_, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) throw Error("the graphics driver refused a shader: " + messages);
}

void ShaderProgram::set(const char* uniform, std::initializer_list<double> values) const {
  std::array<float, 4> floats{};
  std::ranges::transform(values, floats.begin(),
                         [](double value) { return static_cast<float>(value); });
  const std::array setters{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
  setters[values.size() - 1](glGetUniformLocation(id_, uniform), 1, floats.data());
}

Target::Target(PixelSize size) : size_(size) {
  glBindTexture(GL_TEXTURE_2D, texture_.id());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.id(), 0);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw Error(
        fmt::format("the graphics driver cannot draw {} x {} pixels", size.width, size.height));
  }
  clear(size.box());
}

void Target::bind(const Box& region) const {
  const auto [left, top, right, bottom] = pixel_edges(region);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glViewport(0, 0, size_.width, size_.height);
  glEnable(GL_SCISSOR_TEST);
  glScissor(left, top, right - left, bottom - top);
}

void Target::clear(const Box& region) const {
  if (region.empty()) return;
  bind(region);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
}

void Target::upload(const Box& region, const void* colors, std::size_t stride) const {
  const auto [left, top, right, bottom] = pixel_edges(region);
  glBindTexture(GL_TEXTURE_2D, texture_.id());
  glPixelStorei(GL_UNPACK_ROW_LENGTH, static_cast<GLint>(stride));
  glTexSubImage2D(GL_TEXTURE_2D, 0, left, top, right - left, bottom - top, GL_RGBA,
                  GL_UNSIGNED_BYTE, colors);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void Target::copy_from(const Target& other, const Box& region) const {
  if (region.empty()) return;
  const auto [left, top, right, bottom] = pixel_edges(region);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, other.framebuffer_.id());
  glBindTexture(GL_TEXTURE_2D, texture_.id());
  glCopyTexSubImage2D(GL_TEXTURE_2D, 0, left, top, left, top, right - left, bottom - top);
}

void Target::clear_depth() {
  if (!has_depth_) {
    glBindRenderbuffer(GL_RENDERBUFFER, depth_.id());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT32F, size_.width, size_.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_.id());
    has_depth_ = true;
  }
  glClearDepth(0);
  glClear(GL_DEPTH_BUFFER_BIT);
}

void enable_blending(GLenum equation) {
  glEnable(GL_BLEND);
  glBlendEquation(equation);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

Box whole_pixels(const Box& box) {
  return {{std::floor(box.min.x), std::floor(box.min.y)},
          {std::ceil(box.max.x), std::ceil(box.max.y)}};
}

}  // namespace linepick::gl
